#include "game/board/layout.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "game/board/columns.h"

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

/* An amount, or a row's number as in "7)". */
static int32_t number_in(const Row *row, size_t column)
{
    const long leading = strtol(row_cell(row, column).text, NULL, 10);
    return MAX(row_amount(row, column), (int32_t)CLAMP(leading, 0, MAX_AMOUNT));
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
    Headings headings = {0};
    for (size_t column = 0; column < row->count; column++)
        headings_offer(&headings, row->cells[column].text, column);
    return headings;
}

/* Whether a row with both key words heads the columns, rather than just mentioning them. */
static bool heads_columns(const TextGrid *grid, const Row *row, const Sample *sample,
                          size_t usual_width)
{
    const Headings headings = headings_of(row);
    if (!headings.name_both || (grid->spaced && row->count != usual_width))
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

/* Words that are no header may still put the rent first. Plain words are followed where the
 * amounts agree, and prose is ignored where they disagree; anything between is refused. */
static bool follow_stated_order(const TextGrid *grid, bool looks_swapped, const char *file,
                                ColumnLayout *layout, Error *error)
{
    const size_t first = layout->columns[ROLE_PRICE];
    for (size_t i = layout->first_data + 1; i-- > 0;) {
        const StatedOrder stated = heading_stated_order(row_text(&grid->rows[i]).text);
        if (stated.rent_first && stated.clear && looks_swapped) {
            layout->columns[ROLE_PRICE] = layout->columns[ROLE_RENT];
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
    if (row->is_comment || headings.name_both || grid->data_rows < SQUARES)
        return false;
    /* Between blanks, a title cannot be told from a header in words that we do not know. */
    return grid->spaced ? has_key_word && (labels_both || headings.count[ROLE_OTHER] == 0)
                        : labels_both;
}

static bool use_no_header(const TextGrid *grid, const Sample *sample, const char *file,
                          ColumnLayout *layout, Error *error)
{
    NumberTable table = {.rows = sample->count};
    size_t origins[MOST_COLUMNS];
    for (size_t column = 0; column < sample->width && table.width < MOST_COLUMNS; column++) {
        if (!holds_numbers(sample, column))
            continue;
        for (size_t row = 0; row < table.rows; row++)
            table.columns[table.width][row] = number_in(sample->rows[row], column);
        origins[table.width++] = column;
    }
    size_t chosen[2];
    /* Only a row's number may stand beside the amounts, and it comes first. */
    if (!columns_choose(&table, 2, chosen) || table.width > 3 || chosen[0] + 2 < table.width)
        return FAIL_AT(error, file, grid->rows[layout->first_data].line,
                       _("it is not clear which columns are the price and the rent; add a header "
                         "such as 'name,price,rent'"));
    layout->columns[ROLE_OTHER] = table.width == 3 ? origins[0] : NO_COLUMN;
    layout->columns[ROLE_PRICE] = origins[chosen[0]];
    layout->columns[ROLE_RENT] = origins[chosen[1]];
    if (layout->first_data > 0 && is_unknown_header(grid, layout))
        return FAIL_AT(error, file, grid->rows[layout->first_data - 1].line,
                       _("the header does not name both amounts; expected 'price' and 'rent', or "
                         "'preço' and 'aluguel'"));
    return follow_stated_order(grid, !column_exceeds(&table, chosen[0], chosen[1]), file, layout,
                               error);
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
        else if (!row_is_data(row) && !row->is_comment && headings_of(row).name_both)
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
