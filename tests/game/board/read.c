/* Board files as people save them, and those that must be refused. */
#include "game/board/read.h"
#include "game/board/amount.h"
#include "game/board/own_sheet.h"
#include "game/fixture.h"
#include "support/run.h"
#include "support/test.h"

typedef struct {
    const char *before, *row, *after;
    const char *filter; /* a shell command that the file then goes through */
} Form;

static void write_form(Form form)
{
    write_board("draft", form.before, form.row, form.after);
    run_ok("cat draft | %s >board", form.filter ? form.filter : "cat");
}

#define CRLF "sed 's/$/\\r/'"
#define NO_LAST_COMMA "tr -d '\\n' | sed 's/,]/]/'"

static const Form GOOD[] = {
    {"", "%2$d %3$d\n", "", NULL},
    {"\xEF\xBB\xBF", "%2$d  %3$d\r\n\r\n", "\x1A", NULL},
    {"", "%2$d\t%3$d\r", "", NULL},
    {"", "%2$05d,%3$04d\n", "", NULL},
    {"", "%2$d, %3$d\n", "", NULL},
    {"20\n", "%2$d %3$d\n", "", NULL},
    {"", "%2$d,00 %3$d,00\n", "", NULL},
    {"", "%2$d,00;%3$d,00\n", "", NULL},
    {"", "%2$d.0e+00,%3$d0E-1\n", "", NULL},
    {"# rent price\n", "%3$d %2$d\n", "", NULL},
    {"// the rent is about a third of the price\n", "%2$d %3$d # %4$d\n", "", NULL},
    {"#####\n", "%2$d %3$d\n#OK! checked\n", "", NULL},
    {"Table of rent against price\n", "%2$d %3$d\n", "That is all.\n", NULL},
    {"", "%4$d %2$d %3$d\n", "", NULL},
    {"", "[%2$d, %3$d],", "", "sed 's/^/[/; s/,$/]/'"},
    {"Aluguel,Preço\n", "%3$d;%2$d\n", "", NULL},
    {"# rent price\n", "%3$d;%2$d\n", "", NULL},
    {"# rent = price / 3\n", "%2$d %3$d\n", "", NULL},
    {"", "%1$s %2$d %3$d\n", "", NULL},
    {"Nome;Valor;Aluguel\n", "%1$s;%2$d;%3$d\n", ";3210;1336\nMáximo;290;140\n\nBônus;100;\n",
     NULL},
    {"Rental property,House cost,Price,Rent,Rent with 1 house\n", "%1$s,50,%2$d,%3$d,900\n", "",
     NULL},
    {"[[\"rent\", \"name\", \"price\"],", "[%3$d, \"%1$s\", %2$d],", "]", NO_LAST_COMMA},
    {"{\"columns\": [\"name\", \"rent\", \"price\"], \"data\": [", "[\"%1$s\", %3$d, %2$d],", "]}",
     NO_LAST_COMMA},
    {"", "%4$d. %1$s R$ %2$d,00 R$ %3$d,00\n", "", NULL},
    {"", "%2$d %3$d \"%1$s\"\n", "", NULL},
    {"", "%1$s\t\t%2$d\t%3$d\n", "", "sed '2s/\\t\\t/\\t/'"},
    {"Nome Valor do aluguel Custo de venda\n", "%1$s %3$d %2$d\n", "", NULL},
    {"# aluguel e preço\n", "%1$-14s %3$5d %2$5d\n", "", NULL},
    {"", "%1$s,%2$d,%3$d\n", "", CRLF},
    {"", "%2$d,00;%1$s;%3$d,00\n", "", NULL},
    {"", "%4$d,%1$s,$%2$d.00,$%3$d.00,a note\n", "", NULL},
    {"RENT\tNAME\tPRICE\n", "%3$d\t%1$s\t%2$d\n", "", CRLF " | iconv -t UTF-16"},
    {"name,price,rent\n", "%1$s,%2$d,%3$d\n", "", "iconv -t UTF-16BE"},
    {"name,price,rent\n", "%1$s,%2$d,%3$d\n", "", "gzip"},
    {"sep=;\nTabuleiro;2024;2025\n;;\nPropriedade;PREÇO;Preço do aluguel\n",
     "%1$s;R$ %2$d,00;R$\u00A0%3$d,00\n", ";;\nTotal;3.220,00;1.338,00\nFonte: nós;;\n",
     CRLF " | iconv -t WINDOWS-1252"},
    {"\"#\", \"Name\", \"Cost\", \"Current\", \"Rent\"\n",
     "%4$d, \"%1$s\", %2$d.0, \"a, b\", %3$d.0\n", "", NULL},
    {"#,cidade,valorAluguel,preco_compra,hipoteca\n", "%4$d,%1$s,%3$d,%2$d,50\n", "", NULL},
    {",,,\n,name,price,rent,,\n,,R$,R$\n", ",%1$s,%2$d,%3$d,,\n,,,\n", "", NULL},
    {"# a \"stray quote\nname,price,rent,notes\n", "%1$s,%2$d,%3$d,\"two\n# lines\"\n", "", NULL},
    {"| name | price | rent |\n|---|---|---|\n", "| %1$s | %2$d | %3$d |\n", "", NULL},
    {"name,price,rent\n", "%1$s,%2$d,%3$d\n", "", "sed 's/ã/a\xCC\x83/'"},
    {"[", "{\"Nome\": \"%1$s\", \"preço\": %2$d.0, \"aluguel\": \"R$ %3$d\"},", "]", NO_LAST_COMMA},
    {"{\"title\": \"[, ]\", \"casas\": [",
     "{\"rent\": %3$d, \"id\": %4$d, \"city\": \"%1$s\", \"cost\": %2$d},", "]}", NO_LAST_COMMA},
    {"[", "[\"%1$s\", %2$d, %3$d],", "]", NO_LAST_COMMA},
    {"property value;rent\n", "%2$d;%3$d\n", "", NULL},
    {"Nome Preço de compra Hipoteca Aluguel\n", "%1$s %2$d 5 %3$d\n", "", NULL},
    {"Preço e aluguel de cada casa\n", "%1$s %2$d %3$d\n", "", NULL},
    {"Meu tabuleiro\n", "%2$d %3$d\n", "", NULL},
    {"rent;price\n# price;rent\n", "%3$d;%2$d\n", "", NULL},
    {"# price;rent\n", "%1$s;%2$d;%3$d\n", "", NULL},
    {"# a;b\n", "%2$d;%3$d\n", "", NULL},
    {"Tabuleiro;;\n", "%1$s;%2$d;%3$d\n", "", NULL},
    {"", "%4$d) %2$d %3$d\n", "Fim 2\n", NULL},
    {"", "%2$d;%3$d # 7\n", "", NULL},
    {"", "%2$d,%3$d\n", "", NULL},
    {"id;price;rent\n", "%4$d;%2$d;%3$d\n", "", "sed 's/^1;/2;/;t;s/^2;/1;/'"},
    {"aluguel,valor_imovel\n", "%3$d,%2$d\n", "", NULL},
};

TEST_EACH(every_form_gives_the_same_board, GOOD)
{
    write_form(GOOD[_i]);
    Board board;
    Error error;
    ck_assert_msg(board_load("./board", &board, &error), "%s", error.message.text);
    const Settings usual = usual_settings(1);
    ck_assert_mem_eq(&board.prices, &usual.board.prices, sizeof board.prices);
    for (int square = 0; square < SQUARES; square++)
        ck_assert_str_eq(board.names[square],
                         strstr(GOOD[_i].row, "%1$") ? usual.board.names[square] : "");
}

#define PAIRS(filter)                                                                              \
    {                                                                                              \
        "", "%2$d %3$d\n", "", filter                                                              \
    }
#define CSV(filter)                                                                                \
    {                                                                                              \
        "name,price,rent\n", "%1$s,%2$d,%3$d\n", "", filter                                        \
    }
#define JSON(filter)                                                                               \
    {                                                                                              \
        "{\"format\": 1,\n\"squares\": [\n", "{\"price\": %2$d, \"rent\": %3$d},\n", "]}\n",       \
            "sed '22s/,$//;" filter "'"                                                            \
    }

static const struct {
    Form form;
    const char *message;
} BAD[] = {
    {PAIRS("sed '3s/ / -/'"), "board:3: the rent '-22' is negative"},
    {PAIRS("sed '5s/ /.50 /'"), "board:5: the price '100.50' has cents"},
    {PAIRS("sed '7s/^120/abc/'"), "board:7: the price 'abc' is not a number"},
    {PAIRS("sed '1s/^60/abc/'"), "board:1: the price 'abc' is not a number"},
    {PAIRS("sed '7s/^120/#N\\/D/'"), "board:7: the price '#N/D' is not a number"},
    {PAIRS("sed '7s/^120/#NÚM!/'"), "board:7: the price '#NÚM!' is not a number"},
    {PAIRS("sed 's/ /;/; 7s/^120/####/'"), "board:7: the price '####' is not a number"},
    {PAIRS("sed '12s/ .*//'"), "board:12: the rent is missing"},
    {{"", "%1$s\t%2$d\t%3$d\n", "", "sed '5s/.*/Rua 25\\t\\t40/'"},
     "board:5: the price is missing"},
    {PAIRS("sed '20s/ .*//'"), "board:20: the rent is missing"},
    {PAIRS("sed '2s/^70/1000001/'"), "board:2: the price '1000001' is above the limit"},
    {PAIRS("sed '2s/^70/4294967366/'"), "board:2: the price '4294967366' is above the limit"},
    {PAIRS("head -n 10"), "board:10: the board has 10 properties; expected exactly 20"},
    {PAIRS("sed '$p'"), "board:21: the board has 21 properties"},
    {PAIRS("sed '4s/$/ 7/'"), "board:4: this row's numbers do not line up"},
    {PAIRS("sed 's/$/ 7/'"), "board:1: it is not clear which columns"},
    {PAIRS("sed 's/ /.000 /; s/$/.000/'"), "board:1: '60.000' is ambiguous"},
    {PAIRS("sed '1s/ /.0 /; 2s/^70/1.200/'"), "board:2: '1.200' is ambiguous"},
    {PAIRS("sed 's/.*/1,200 300/'"), "board:1: the file is ambiguous"},
    {PAIRS("sed '1i aluguel valor'"), "board:1: the header does not name both amounts"},
    {{"# each line: rent, then price\n", "%3$d %2$d\n", "", NULL}, "board:1: this line may mean"},
    {{"", "%4$d,%1$s,%2$d\n", "", NULL}, "board:1: it is not clear which columns"},
    {{"", "%4$d %2$d %3$d\n", "", "sed '5{h;d};9G'"}, "board:1: it is not clear which columns"},
    {{"", "%4$d %2$d %3$d\n", "", "sed 5d"}, "board:19: the board has 19 properties"},
    {{"", "0,%2$d,%3$d\n", "", NULL}, "board:1: it is not clear which columns"},
    {{"", "%2$d,000,%3$d\n", "", NULL}, "board:1: it is not clear which columns"},
    {{"#;Preço;Aluguel\n", "%4$d;%2$d;%3$d\n", "", "sed '1s/#/\"#\"/;2{h;d};$G'"},
     "board:1: the rows are not in the order"},
    {{"", "%2$d,000\n", "", NULL}, "board:1: the file is ambiguous"},
    {CSV("sed '2s/^/\"/'"), "board:2: a quote opens here and never closes"},
    {PAIRS("sed '1s/ /,0 /; 2s/^70/1,200/'"), "board:2: '1,200' is ambiguous"},
    {PAIRS("sed 's/ /;/; 3s/22/-/'"), "board:3: the rent '-' is not a number"},
    {{"Tabuleiro\n", "%1$s;%2$d;%3$d\n", "", "sed 5d"}, "board:20: the board has 19 properties"},
    {{"", "%2$d,00\n", "", NULL}, "board:1: the file is ambiguous"},
    {{"Posição;Preço;Aluguel\n", "%4$d;%2$d;%3$d\n", "", "sed '2{h;d};$G'"},
     "board:1: the rows are not in the order"},
    {{"Nome;Valor;Aluguel;Custo da casa\n", "%1$s;%2$d;%3$d;50\n", "", NULL},
     "board:1: more than one column"},
    {PAIRS("sed '3s/22/28.125/'"), "board:3: '28.125' is ambiguous"},
    {CSV("sed '1s/$/,notes/; 3s/70/1,200/'"), "board:3: this row's numbers do not line up"},
    {CSV("sed '$s/.*/,2920,1196/'"), "the board has 19 properties"},
    {CSV("sed '$s/.*/Valor total,2900,1198/'"), "the board has 19 properties"},
    {CSV("sed '$s/.*/Média,154,63/'"), "the board has 19 properties"},
    {CSV("sed '6s/.*/#N\\/D,,/'"), "board:6: the price is missing"},
    {{"Aluguel e preço\n", "%2$d;%3$d\n", "", NULL}, "board:1: this line may mean"},
    {PAIRS("(head -c 0; yes 1 | head -n 500000 | tr '\\n' ' ')"), "board:1: it is not clear"},
    {PAIRS("head -c 0"), "board:1: no properties found"},
    {PAIRS("tr 4 '\\0'"), "board:4: this line holds binary data"},
    {PAIRS("gzip | head -c 30"), "board: the gzip file is damaged"},
    {PAIRS("(cat; head -c 1048576 /dev/zero | tr '\\0' '\\n')"), "larger than the limit of 1 MiB"},
    {CSV("sed '3s/70/1,200/'"), "board:3: this row's numbers do not line up"},
    {CSV("sed '1s/$/,notes/; 2,$s/$/,x/; 3s/70/1,200/'"),
     "board:3: this row's numbers do not line up"},
    {CSV("sed '3s/70//'"), "board:3: the price is missing"},
    {CSV("sed '3s/^/\"/'"), "board:3: a quote opens here and never closes"},
    {CSV("sed '15s/^/\"/'"), "board:15: a quote opens here and never closes"},
    {CSV("sed '1s/.*/nom,loyer,prix/'"), "board:1: the header does not name both amounts"},
    {CSV("sed '1s/$/,cost/; 2,$s/$/,5/'"), "board:1: more than one column could be the price"},
    {CSV("sed '$s/.*/Total,2920,1196/'"), "the board has 19 properties"},
    {CSV("sed '$a Extra,300,'"), "board:22: the board has 21 properties"},
    {CSV("sed '2s/Palmas/&&&&&&&&&&12345/'"), "board:2: the name 'Palmas"},
    {{"", "%1$s %2$d %3$d\n", "", "sed '7s/Maceió/Posto 6/'"},
     "board:7: this row's numbers do not line up"},
    {JSON("5s/75/75.5/"), "board:5: the price '75.5"},
    {JSON("5s/75/75.125/"), "has cents"},
    {JSON("6s/rent/fee/"), "board:6: the rent is missing"},
    {JSON("6s/}/, \"cost\": 1}/"), "board:6: expected a property with exactly one price"},
    {JSON("22,$s/}//"), "board:22: a bracket opens here and never closes"},
    {JSON("1s/1/2/"), "board:1: this is format 2"},
};

TEST_EACH(a_bad_file_is_refused_with_its_line_and_cause, BAD)
{
    write_form(BAD[_i].form);
    assert_refused(run("banco batch --board board"), 1, BAD[_i].message);
}

static const struct {
    const char *text;
    AmountFault fault;
    int32_t value;
} AMOUNTS[] = {
    {"0", AMOUNT_OK, 0},
    {"010", AMOUNT_OK, 10},
    {"1.200", AMOUNT_OK, 1200},
    {"$1,200", AMOUNT_OK, 1200},
    {"R$ 1.200,00", AMOUNT_OK, 1200},
    {"US$1,200.00", AMOUNT_OK, 1200},
    {"1\u202F200", AMOUNT_OK, 1200},
    {"1.000.000", AMOUNT_OK, 1000000},
    {"1e+05", AMOUNT_OK, 100000},
    {"60 reais", AMOUNT_OK, 60},
    {"1200.000", AMOUNT_OK, 1200},
    {"0,500", AMOUNT_HAS_CENTS, 0},
    {"1.200,5", AMOUNT_HAS_CENTS, 0},
    {"1.20.000", AMOUNT_MALFORMED, 0},
    {"1.200.00", AMOUNT_MALFORMED, 0},
    {"60%", AMOUNT_MALFORMED, 0},
    {"6O", AMOUNT_MALFORMED, 0},
    {"0x10", AMOUNT_MALFORMED, 0},
    {"6$0", AMOUNT_MALFORMED, 0},
    {"-R$ 5", AMOUNT_NEGATIVE, 0},
    {"(5)", AMOUNT_NEGATIVE, 0},
    {"\u22125", AMOUNT_NEGATIVE, 0},
    {"1e999", AMOUNT_TOO_LARGE, 0},
};

TEST_EACH(amounts_are_read_as_people_write_money, AMOUNTS)
{
    const Amount amount = amount_read(AMOUNTS[_i].text);
    ck_assert_int_eq(amount.fault, AMOUNTS[_i].fault);
    if (amount.fault == AMOUNT_OK)
        ck_assert_int_eq(amount.value, AMOUNTS[_i].value);
}

TEST(only_a_sheet_with_a_separator_can_be_written_back)
{
    const Settings usual = usual_settings(1);
    write_board("b", "", "%1$s - %2$d - %3$d\n", "");
    ck_assert_ptr_null(own_sheet_open("b", &usual.board));
    write_board("b", "", "%1$s;%2$d;%3$d\n", "");
    OwnSheet *sheet = own_sheet_open("b", &usual.board);
    ck_assert_ptr_nonnull(sheet);
    own_sheet_free(sheet);
}

TEST(a_column_of_money_counts_between_blanks_too)
{
    write_board("b", "price rent lap_bonus\n", "%2$d %3$d 70\n", "");
    assert_contains(run_ok("banco board --board b"), "bonus 70");
}

/* Each changes one row of a good board, and what it gives must show in the CSV. */
static const struct {
    Form form;
    const char *row;
} UNUSUAL_ROWS[] = {
    {PAIRS("sed '2s/70/1.250/'"), "\"\",1250,26"},
    {PAIRS("sed '2s/70/70.000/'"), "\"\",70000,26"},
    {PAIRS("sed '2s/70/R$70.250/'"), "\"\",70250,26"},
    {PAIRS("sed '2s/70/300.250/'"), "\"\",300250,26"},
    {PAIRS("sed 's/^/R$/; s/ /.000 R$/; s/$/.000/'"), "\"\",60000,18000"},
    {PAIRS("sed 's/ .*/,10/'"), "\"\",60,10"},
    {PAIRS("sed 's/ .*/;00/'"), "\"\",60,0"},
    {{"", "%4$d 1\n", "", NULL}, "\"\",20,1"},
    {CSV("sed '$s/São Paulo/Total Park/'"), "\"Total Park\",290,140"},
    {CSV("sed '$s/.*/Max Center,100,40/'"), "\"Max Center\",100,40"},
    {{"", "%1$s - %2$d - %3$d\n", "", "sed 's/Natal/& - RN/'"}, "\"Natal - RN\",150,56"},
    {{"", "%1$s %2$d %3$d\n", "", "sed 's/Natal/\"Posto 6\"/'"}, "\"Posto 6\",150,56"},
};

TEST_EACH(a_row_that_only_looks_faulty_is_read, UNUSUAL_ROWS)
{
    write_form(UNUSUAL_ROWS[_i].form);
    assert_contains(run_ok("banco board --board board --format csv"), UNUSUAL_ROWS[_i].row);
}

TEST(names_may_hold_numbers_between_blanks)
{
    write_form((Form){"", "%1$-14s  %2$d  %3$d\n", "",
                      "sed 's/Palmas/25 de Março/; s/Natal/Posto 6/; s/Belém/Rua 7 Sul/'"});
    const char *board = run_ok("banco board --board board --format csv");
    assert_contains(board, "\"25 de Março\",60,18");
    assert_contains(board, "\"Posto 6\",150,56");
    assert_contains(board, "\"Rua 7 Sul\",160,72");
}

static const char *const ODD_NAMES[] = {
    "=SUM(A1)", "'=x",   "# one", "a,b;c|d",    "say \\\"hi\\\"", "1.200", "price",
    "a 1 2 b",  "Total", "東京",  "\\u001b[2J", "a\\nb",          ""};

TEST_EACH(what_is_written_reads_back_the_same, ODD_NAMES)
{
    write_form((Form){"[", line_format("[\"%s\", %%2$d, %%3$d],", ODD_NAMES[_i]).text, "]",
                      NO_LAST_COMMA});
    const char *json = run_ok("banco board --board board --format json | tee board.json");
    ck_assert_str_eq(run_ok("banco board --board board.json --format json"), json);
    ck_assert_str_eq(
        run_ok("banco board --board board --format csv | banco board --board - --format json"),
        json);
    assert_lacks(run_ok("banco board --board board --format csv"), "\n\"=");
    assert_lacks(run_ok("banco board --board board; banco trace --board board"), "\033");
}

TEST(a_last_property_that_looks_like_a_total_reads_back_too)
{
    write_form((Form){"[", "[\"%1$s\", %2$d, %3$d],", "]",
                      NO_LAST_COMMA " | sed 's/São Paulo.*40/Total\", 2920, 1196/'"});
    assert_contains(
        run_ok("banco board --board board --format csv | banco board --board - --format csv"),
        "\"Total\",2920,1196");
}

TEST(a_strategy_that_can_never_buy_is_pointed_out)
{
    write_board("low", "", "%2$d 50\n", "");
    assert_contains(run_ok("banco board --board low"),
                    "demanding can never buy on this board: no rent is above 50");
    assert_contains(run_ok("banco board --bonus 0 --balance 139"),
                    "cautious can never buy on this board: it would need 140");
    assert_contains(run_ok("banco batch --board low"), "demanding can never buy");
    assert_lacks(run_ok("banco board --bonus 0 --balance 150"), "never");
}

TEST(a_missing_board_is_named)
{
    const Run misspelt = run("banco board --board captials");
    ck_assert_int_eq(misspelt.status, 1);
    assert_contains(misspelt.err, "did you mean 'capitals'?");
    assert_contains(run("banco board --board no.csv").err, "banco: no.csv: cannot open the file");
    assert_contains(run("banco board --board .").err, "banco: .: cannot read the file");
    assert_contains(run("banco board --board /dev/zero").err, "larger than the limit");
}
