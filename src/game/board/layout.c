#include "game/board/layout.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "game/board/amount.h"
#include "game/model/board.h"

/* The first data rows, from which the columns are judged. */
typedef struct {
    const Row *rows[SQUARES];
    size_t count;
    size_t width; /* of the widest */
} Sample;

static int by_size(const void *a, const void *b)
{
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

static size_t median(size_t *values, size_t count)
{
    qsort(values, count, sizeof *values, by_size);
    return values[(count - 1) / 2];
}

static Sample take_sample(const TextGrid *grid, ColumnLayout *layout)
{
    Sample sample = {.count = 0};
    size_t widths[SQUARES] = {0};
    size_t numbers[SQUARES] = {0};
    for (size_t i = layout->first_data; i < grid->count && sample.count < SQUARES; i++) {
        if (!row_is_data(&grid->rows[i]))
            continue;
        widths[sample.count] = grid->rows[i].count;
        numbers[sample.count] = grid->rows[i].numbers;
        sample.rows[sample.count++] = &grid->rows[i];
        sample.width = MAX(sample.width, grid->rows[i].count);
    }
    layout->usual_width = median(widths, sample.count);
    layout->usual_numbers = median(numbers, sample.count);
    return sample;
}

static bool holds_numbers(const Sample *sample, size_t column)
{
    size_t numbers = 0;
    for (size_t i = 0; i < sample->count; i++)
        numbers += row_cell(sample->rows[i], column).is_number;
    return 2 * numbers > sample->count;
}

/* Whether the column counts up from 0 or 1. Three rows in four are enough, since a faulty row gets
 * its own message. */
static bool counts_rows(const Sample *sample, size_t column)
{
    long previous = strtol(row_cell(sample->rows[0], column).text, NULL, 10);
    size_t steps = previous == 0 || previous == 1;
    for (size_t i = 1; i < sample->count && steps > 0; i++) {
        const long number = strtol(row_cell(sample->rows[i], column).text, NULL, 10);
        steps += previous < 1000 && number == previous + 1;
        previous = number;
    }
    return 4 * steps > 3 * sample->count;
}

/* Whether one column's amounts are, in most rows, above the other's. */
static bool exceeds(const Sample *sample, size_t column, size_t other)
{
    size_t rows = 0;
    for (size_t i = 0; i < sample->count; i++)
        rows += amount_read(row_cell(sample->rows[i], column).text).value >
                amount_read(row_cell(sample->rows[i], other).text).value;
    return 2 * rows > sample->count;
}

static size_t distinct_texts(const Sample *sample, size_t column)
{
    size_t distinct = 0;
    for (size_t i = 0; i < sample->count; i++) {
        const char *text = row_cell(sample->rows[i], column).text;
        bool fresh = *text && !row_cell(sample->rows[i], column).is_number;
        for (size_t j = 0; j < i && fresh; j++)
            fresh = strcmp(text, row_cell(sample->rows[j], column).text) != 0;
        distinct += fresh;
    }
    return distinct;
}

/* A heading decides; failing that, the column of text that varies most, as notes tend to repeat. */
static size_t name_column(const Sample *sample, const ColumnLayout *layout)
{
    size_t best = NO_COLUMN;
    size_t best_score = 0;
    for (size_t column = 0; column < sample->width; column++) {
        const bool headed =
            layout->header && heading_role(row_cell(layout->header, column).text) == ROLE_NAME;
        const size_t variety = holds_numbers(sample, column) ? 0 : distinct_texts(sample, column);
        const size_t score = variety + (headed ? SQUARES + 1 : 0);
        const bool taken =
            column == layout->columns[ROLE_PRICE] || column == layout->columns[ROLE_RENT];
        if (score > best_score && !taken) {
            best = column;
            best_score = score;
        }
    }
    return best;
}

static Headings headings_of(const Row *row)
{
    Headings headings = {.count = {0}};
    for (size_t column = 0; column < row->count; column++)
        headings_offer(&headings, row->cells[column].text, column);
    return headings;
}

static bool names_both(const Row *row)
{
    const Headings headings = headings_of(row);
    return headings_name_both(&headings);
}

/* Whether a row with both key words heads the columns, rather than just mentioning them. */
static bool heads_columns(const TextGrid *grid, const Row *row, const Sample *sample,
                          size_t usual_width)
{
    const Headings headings = headings_of(row);
    if (!headings_name_both(&headings) || (grid->spaced && row->count != usual_width))
        return false;
    return (!grid->spaced && !row->is_comment) ||
           (holds_numbers(sample, headings.first[ROLE_PRICE]) &&
            holds_numbers(sample, headings.first[ROLE_RENT]));
}

static bool use_header(const char *file, ColumnLayout *layout, Error *error)
{
    const Headings headings = headings_of(layout->header);
    if (headings.count[ROLE_PRICE] > 1)
        return FAIL_AT(error, file, layout->header->line,
                       _("more than one column could be the price; rename or remove the others"));
    if (headings.count[ROLE_RENT] > 1)
        return FAIL_AT(error, file, layout->header->line,
                       _("more than one column could be the rent; rename or remove the others"));
    layout->columns[ROLE_PRICE] = headings.first[ROLE_PRICE];
    layout->columns[ROLE_RENT] = headings.first[ROLE_RENT];
    return true;
}

static bool use_contents(const TextGrid *grid, const Sample *sample, const char *file,
                         ColumnLayout *layout, Error *error)
{
    size_t found[3] = {0, 1, 0};
    size_t count = 0;
    for (size_t column = 0; column < sample->width; column++)
        if (holds_numbers(sample, column) && count++ < COUNT_OF(found))
            found[count - 1] = column;
    const bool numbered = count == 3 && counts_rows(sample, found[0]);
    /* Prices of 1 to 20 beside far higher rents are the rows' numbers beside a lone amount. */
    const bool lacks_one = count == 2 && sample->count == SQUARES &&
                           counts_rows(sample, found[0]) && exceeds(sample, found[1], found[0]);
    if ((count != 2 && !numbered) || lacks_one)
        return FAIL_AT(error, file, grid->rows[layout->first_data].line,
                       _("it is not clear which columns are the price and the rent; add a header "
                         "such as 'name,price,rent'"));
    layout->columns[ROLE_OTHER] = numbered ? found[0] : NO_COLUMN;
    layout->columns[ROLE_PRICE] = found[numbered];
    layout->columns[ROLE_RENT] = found[numbered + 1];
    return true;
}

/* Words that are no header may still put the rent first. Plain words are followed where the
 * amounts agree, and prose is ignored where they disagree; anything between is refused. */
static bool follow_stated_order(const TextGrid *grid, const Sample *sample, const char *file,
                                ColumnLayout *layout, Error *error)
{
    const size_t first = layout->columns[ROLE_PRICE];
    const size_t second = layout->columns[ROLE_RENT];
    const bool looks_swapped = !exceeds(sample, first, second);
    for (size_t i = layout->first_data + 1; i-- > 0;) {
        const StatedOrder stated = heading_stated_order(row_text(&grid->rows[i]).text);
        if (stated.rent_first && stated.clear && looks_swapped) {
            layout->columns[ROLE_PRICE] = second;
            layout->columns[ROLE_RENT] = first;
            return true;
        }
        if (stated.rent_first && (stated.clear || looks_swapped))
            return FAIL_AT(error, file, grid->rows[i].line,
                           _("this line may mean that the rent comes before the price; say which "
                             "is which in a header such as 'name,rent,price'"));
    }
    return true;
}

/* Whether the row above the amounts labels them, in words that do not tell them apart. */
static bool is_unknown_header(const TextGrid *grid, const ColumnLayout *layout)
{
    const Row *row = &grid->rows[layout->first_data - 1];
    const Headings headings = headings_of(row);
    const bool has_key_word = headings.count[ROLE_PRICE] + headings.count[ROLE_RENT] > 0;
    const bool labels_both = row->numbers == 0 && row->count == layout->usual_width &&
                             *row_cell(row, layout->columns[ROLE_PRICE]).text &&
                             *row_cell(row, layout->columns[ROLE_RENT]).text;
    if (row->is_comment || headings_name_both(&headings) || grid->data_rows < SQUARES)
        return false;
    /* Between blanks, a title cannot be told from a header in words that we do not know. */
    return grid->spaced ? has_key_word && (labels_both || headings.count[ROLE_OTHER] == 0)
                        : labels_both;
}

static bool use_no_header(const TextGrid *grid, const Sample *sample, const char *file,
                          ColumnLayout *layout, Error *error)
{
    if (!use_contents(grid, sample, file, layout, error))
        return false;
    if (layout->first_data > 0 && is_unknown_header(grid, layout))
        return FAIL_AT(error, file, grid->rows[layout->first_data - 1].line,
                       _("the header does not name both amounts; expected 'price' and 'rent', or "
                         "'preço' and 'aluguel'"));
    return follow_stated_order(grid, sample, file, layout, error);
}

/* A title may hold two numbers as well, but it comes before the header. */
static size_t first_data_row(const TextGrid *grid)
{
    size_t first = 0;
    size_t seen = 0;
    for (size_t i = 0; i < grid->count && seen < 4; i++) {
        const Row *row = &grid->rows[i];
        if (row_is_data(row) && seen++ == 0)
            first = i;
        else if (!row_is_data(row) && !row->is_comment && names_both(row))
            seen = 0;
    }
    return first;
}

bool layout_find(const TextGrid *grid, const char *file, ColumnLayout *layout, Error *error)
{
    *layout = (ColumnLayout){.columns = {NO_COLUMN, NO_COLUMN, NO_COLUMN, NO_COLUMN},
                             .first_data = first_data_row(grid)};
    const Sample sample = take_sample(grid, layout);
    for (size_t i = 0; i < layout->first_data; i++) {
        const Row *row = &grid->rows[i];
        const bool outranked = row->is_comment && layout->header && !layout->header->is_comment;
        if (!outranked && heads_columns(grid, row, &sample, layout->usual_width))
            layout->header = row;
    }
    if (layout->header ? !use_header(file, layout, error)
                       : !use_no_header(grid, &sample, file, layout, error))
        return false;
    layout->columns[ROLE_NAME] = name_column(&sample, layout);
    return true;
}
