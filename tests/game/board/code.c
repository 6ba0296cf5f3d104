/* Boards as they stand in programs. */
#include "game/board/read.h"
#include "game/fixture.h"
#include "support/run.h"
#include "support/test.h"

/* As write_board() takes them: %1$s is the name, %2$d the price, %3$d the rent, %4$d the number. */
typedef struct {
    const char *before, *row, *after;
    const char *edit; /* a sed script that the file then goes through */
} Code;

static bool load(Code code, Board *board, Line *note, Error *error)
{
    write_board("draft", code.before, code.row, code.after);
    write_file("edit", code.edit ? code.edit : "");
    run_ok("sed -f edit draft >board");
    return board_load_noting("./board", board, note, error);
}

#define LIST(row, edit)                                                                            \
    {                                                                                              \
        "casas = [\n", row ",\n", "]\n", edit                                                      \
    }
/* Turns rows of "name price rent" into three lines, each of one column. */
#define COLUMNS(names, prices, rents)                                                              \
    "1{x;s/.*/" names "\\n" prices "\\n" rents "/;x};G;"                                           \
    "s/^\\(.*\\)|\\(.*\\)|\\([0-9]*\\)\\n\\(.*\\)@\\(.*\\)@\\(.*\\)@/\\4\\1, @\\5\\2, @\\6\\3, "   \
    "@/;"                                                                                          \
    "h;$!d;s/, @//g"
#define LISTS(names, prices, rents)                                                                \
    {                                                                                              \
        "", "\"%1$s\"|%2$d|%3$d\n", "", COLUMNS(names, prices, rents)                              \
    }

static const Code GOOD[] = {
    /* Python */
    LIST("Propriedade(%4$d, '%1$s', %2$d, %3$d, None)", NULL),
    LIST("Propriedade(\"%1$s\", %2$d.0, %3$d., -1, False)", NULL),
    LIST("Propriedade('%1$s', %2$d, aluguel=%3$d)", NULL),
    LIST("Imovel(valor_aluguel=Decimal('%3$d.00'), nome='%1$s', valor_venda=Decimal(%2$d))", NULL),
    LIST("dict(posicao=%4$d, custo=%2$d, aluguel=%3$d, a_venda=True, alugada=False)", NULL),
    LIST("('%1$s', %2$d, %3$d)", NULL),
    LIST("Casa(%2$d, %3$d, dono=None, visitas=[])", NULL),
    LIST("Casa(0, %2$d, %3$d)", NULL),
    {"# aluguel, preço\n[", "(%3$d, %2$d), ", "]", NULL},
    {"import random\n\nclass Casa:\n    \"\"\"Uma casa (de 20, 30).\"\"\"\n"
     "    def __init__(self, nome: str, aluguel: int, preco: int, dono=None):\n"
     "        self.aluguel = aluguel\n        self.preco = preco\n\n"
     "def monta():\n    t = []\n",
     "    t.append(Casa('%1$s', %3$d, %2$d))  # d'agua\n",
     "    return t\njogadores = [Jogador(1, 300), Jogador(2, 300)]\ndado = randint(1, 6)\n", NULL},
    {"Casa = namedtuple('Casa', ['hipoteca', 'preco', 'aluguel'])\nt = (", "Casa(50, %2$d, %3$d),",
     ")", NULL},
    {"", "p%4$d = Propriedade(%2$d, %3$d)\n", "t = [p1, p2, p3, p4, p5, p6, p7, p8, p9, p10]",
     NULL},
    {"", "self.tabuleiro[%4$d] = {'venda': %2$d, 'aluguel': %3$d}\n", "", "1{h;d};$G"},
    {"t = {\n", "'%1$s': (%2$d, %3$d),\n", "}", NULL},
    {"t = {", "%4$d: [%2$d, %3$d, None], ", "}", NULL},
    {"", "Propriedade.objects.create(nome='%1$s', valor=%2$d, aluguel=%3$d)\n", "", NULL},
    {"", "    Casa(“%1$s”, %2$d, %3$d),\n", "    ]\n)\n", NULL},
    LISTS("NOMES = [@]", "VALORES: list[int] = np.array([@])", "ALUGUEIS = (@)"),
    {"", "casa%4$d = Casa(%2$d, %3$d)\n", "", "1{h;d};$G"},
    {"", "Casa p%4$d = new Casa(%2$d, %3$d);\n",
     "t = [x, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, "
     "p20]",
     "1{s/p1/x/;h;d};20G"},
    /* JavaScript and JSON */
    {"module.exports = { board: [\n",
     "{ id: %4$d, name: `%1$s`, saleValue: %2$d, /* ! */ rent: %3$d }, // ok\n", "] };", NULL},
    {"const t: Array<Casa> = [];\n",
     "t.push(new Casa({ valorVenda: %2$d, valorAluguel: %3$d }));\n", "", NULL},
    {"Here's the board:\n\n```json\n{ // as casas\n\"casas\": [\n",
     "{\"purchase_price\": %2$d, \"rent_value\": %3$d // mensal\n},\n", "],}\n```\nThat's it.",
     NULL},
    {"", "{\"nome\": \"%1$s\", \"preco\": %2$d, \"aluguel\": %3$d}\n", "", NULL},
    {"[", "{\"pk\": %4$d, \"fields\": {\"nome\": \"%1$s\", \"venda\": %2$d, \"aluguel\": %3$d}},",
     "]", NULL},
    {"[", "{\"xy\": [3, 4], \"valor_propriedade\": %2$d, \"vlr_aluguel\": %3$d},", "]", NULL},
    {"[", "[\"%1$s\", \"%2$d\", \"%3$d\"],", "]", "s/ã/\\\\u00e3/g"},
    /* Go, with the size in the type */
    {"var t = [20]Casa{\n", "{\"%1$s\", %2$d, %3$d},\n", "}\n", NULL},
    /* Java and Kotlin */
    {"public class Tabuleiro {\n  List<Casa> casas = Arrays.asList(\n",
     "new Casa(\"%1$s\", new BigDecimal(\"%2$d\"), BigDecimal.valueOf(%3$d)),\n", ");\n}", NULL},
    {"Map<Integer, Casa> m = new HashMap<>();\n", "m.put(%4$d, new Casa(%2$dL, %3$d.0f));\n", "",
     NULL},
    {"", "l.add(Casa.builder()\n  .nome(\"%1$s\")\n  .aluguel(%3$d).preco(%2$d).build());\n", "",
     NULL},
    {"int[][] t = new int[20][2] {", "{%2$d, %3$d},", "};", "s/\\[20\\]\\[2\\]/[][]/"},
    {"val t = mapOf(\n", "%4$d to Casa(preco = %2$d, aluguel = %3$d),\n", ")", NULL},
    LISTS("String[] nomes = {@};", "int precos[] = {@};", "int[] alugueis = new int[] {@};"),
    {"class T { T(int n) {\n", "l.add(new Casa().setPreco(%2$d).setAluguel(%3$d));\n",
     "} List<Casa> todas() { return l; } }", NULL},
    /* C#, Go, C, Rust, Ruby, PHP and Elixir */
    {"var t = new List<Casa>()\n{\n",
     "new Casa() { Nome = \"%1$s\", Preco = %2$dm, Aluguel = %3$dm },\n", "};", NULL},
    {"List<Casa> t = new() {\n", "new(%4$d, %2$d, %3$d),\n", "};", NULL},
    {"t := [20]*Casa{\n", "&Casa{Nome: \"%1$s\", Custo: %2$d, Aluguel: %3$d, Dono: nil},\n", "}",
     NULL},
    {"", "t = append(t, Casa{%2$d, %3$d})\n", "", NULL},
    {"struct casa t[20] = {\n", "{.preco = %2$d, .aluguel = %3$d},\n", "};", NULL},
    {"let t = vec![\n", "Casa::new(\"%1$s\".to_string(), %2$d, %3$d),\n", "];", NULL},
    {"T = [\n", "{ :nome => '%1$s', :preco => %2$d, :aluguel => %3$d },\n", "].freeze", NULL},
    {"<?php\n$t = array(\n", "array('valor' => %2$d, 'aluguel' => %3$d),\n", ");", NULL},
    {"[\n", "%%Casa{preco: %2$d, aluguel: %3$d},\n", "]", NULL},
    LIST("Casa::new(Decimal::from(%2$d), Decimal::from(%3$d))", NULL),
    /* What is no part of the board */
    {"~~~\n/* Casa(1, 2), */\n'''\nCasa(3, 4),\n'''\n\"\"\"\nCasa(5, 6),\n\"\"\"\n-- Casa(7, 8),\n",
     "\tCasa(‘%1$s’,\u00A0%2$d0e-1, \\\n%3$d),\n", "~~~", NULL},
    {"t = [\n", "Casa(%2$d, %3$d) // 2\n,", "]", NULL},
    LIST("Casa(%2$d, %3$d, Cor('azul'), 'n' + 'o')", NULL),
    LIST("{valor_imovel: %2$d, aluguel: %3$d, venda: true}", NULL),
    {"{bonus: 100,\n", "'%1$s': [%2$d, %3$d],\n", "}", NULL},
    {"Casa = namedtuple('Casa', ['preco', 'aluguel'])\n[", "('%1$s', %2$d, %3$d),", "]", NULL},
    /* What says which amount is which */
    {"record Casa(int aluguel, int preco) {}\n", "t.add(new Casa(%3$d, %2$d));\n", "", NULL},
    {"def cria(aluguel, preco): pass\n", "t.append(Casa(%2$d, %3$d))\n", "", NULL},
    LIST("{mPreco: %2$d, mAluguel: %3$d}", NULL),
    {"", "p%4$d = Some(Casa(%2$d, %3$d))\n", "", "1{h;d};$G"},
    {"[", "(%4$d, Casa(%2$d, %3$d)),\n", "]", "1{s/^.//;h;s/.*/[/};20G"},
    LISTS("nomes = [@]", "a = [@]", "b = [@]"),
    {"", "%4$d: %2$d,|%4$d: %3$d,\n", "",
     "H;$!d;x;h;s/|[^\\n]*//g;s/.*/precos = {&}/;x;s/\\n[^|]*|/ /g;s/.*/alugueis = {&}/;G"},
    {"", "\"%1$s\"|%3$d|%2$d\n", "",
     COLUMNS("nomes = [20]string{@}", "alugueis = [20]int{@}", "precos = [20]int{@}")},
    {"{", "\"%4$d\": {\"cor\": \"azul\", \"dados\": {\"preco\": %2$d, \"aluguel\": %3$d}},\n", "}",
     "1{s/^.//;h;s/.*/{/};20G"},
    {"INSERT INTO casas (aluguel, preco) VALUES ", "(%3$d, %2$d),\n", ";", NULL},
    {"```js title=(1, 2)\n", "Casa(%2$d, %3$d)\n", "```", NULL},
    {"", "INSERT INTO casas (aluguel, preco) VALUES (%3$d, %2$d);\n", "", NULL},
    /* Others */
    {"Nome - Hipoteca - Aluguel - Preço\n", "%1$s - 5 - %3$d - %2$d\n", "", NULL},
    {"INSERT INTO casas (nome, aluguel, preco) VALUES\n", "('%1$s', %3$d, %2$d),\n", ";", NULL},
    {"casas:\n", "  - nome: %1$s\n    preco: %2$d\n    aluguel: %3$d\n", "", NULL},
    {"Nome - Aluguel - Preço\n", "%1$s - %3$d - %2$d\n", "", NULL},
    {"", "%4$d – %1$s – R$ %2$d,00 – R$ %3$d,00\n", "", NULL},
    {"nome;lugar;preço;aluguel\n", "%1$s;(3, 4);%2$d;%3$d\n", "", NULL},
};

TEST_EACH(every_language_gives_the_same_board, GOOD)
{
    Board board;
    Line note;
    Error error;
    ck_assert_msg(load(GOOD[_i], &board, &note, &error), "%s: %s", GOOD[_i].row,
                  error.message.text);
    const Settings usual = usual_settings(1);
    ck_assert_mem_eq(&board.prices, &usual.board.prices, sizeof board.prices);
    ck_assert_str_eq(note.text, "");
    for (int square = 0; square < SQUARES; square++)
        ck_assert_str_eq(board.names[square],
                         strstr(GOOD[_i].row, "%1$") ? usual.board.names[square] : "");
}

static const struct {
    Code code;
    const char *message;
} BAD[] = {
    {LIST("Casa(%2$d, %2$d // 2)", NULL), ":2: the rent is computed, by '60 // 2'"},
    {LIST("Casa(%2$d, int(%2$d * 0.1))", NULL), ":2: the rent is computed"},
    {LIST("Casa(%2$d, randint(10, 60))", NULL), ":2: the rent is computed"},
    {LIST("Casa(%2$d, taxa(%2$d, 3))", NULL), ":2: the rent is computed"},
    {LIST("Casa(randint(50, 90), randint(10, 60))", NULL), ":2: the price is computed"},
    {LIST("Casa('%1$s', %2$d, ALUGUEL)", NULL), ":2: the rent is computed, by 'ALUGUEL'"},
    {LIST("{preco: %2$d, aluguel: %3$d}", "9s/44/44 + 1/"), ":9: the rent is computed"},
    {LIST("Casa('%1$s', %2$d)", NULL), ":2: each property has only one amount"},
    {LIST("Casa(%4$d, %2$d)", NULL), ":2: it is not clear which numbers"},
    {LIST("Casa(%2$d, %3$d, 50)", NULL), ":2: it is not clear which numbers"},
    {LIST("Casa(%3$d, %2$d)", NULL), ":2: it is not clear whether the price or the rent"},
    {LIST("Casa(%2$d, %3$d)", "5s/)/, 7)/"), ":5: this property is not written like"},
    {LIST("Casa(%2$d, %3$d)", "5s/34/None/"), ":5: the rent is missing"},
    {LIST("Casa(%2$d, %3$d)", "5s/34/-34/"), ":5: the rent '-34' is negative"},
    {LIST("Casa(%2$d, %3$d)", "5s/90/1.200/"), ":5: the price '1.20' has cents"},
    {LIST("Casa(%2$d, %3$d)", "5s/90/90.5/"), "by 100, and add --balance 30000 --bonus 10000"},
    {LIST("Casa(%2$d, %3$d)", "5s/^/#/"), "the board has 19 properties"},
    {LIST("Casa(%2$d, %3$d)", "5s/$/ Companhia(200, 40),/"), "the board has 21 properties"},
    {LIST("Casa(%2$d, %3$d)", "21s/0),//;22d"), ":21: a bracket opens here"},
    {LIST("Casa(%2$d, %3$d)", "H;$G"), "a second list of properties"},
    {LIST("{a: %2$d, b: %3$d}", NULL), ":2: the keys do not name both amounts"},
    {LIST("{\"position\": %4$d, \"price\": %2$d, \"rent\": %3$d}", "2{h;d};9G"),
     ":9: the properties are not in the order of 'position'"},
    {{"{\n", "\"%4$d\": [%2$d, %3$d],\n", "}", "s/\"7\"/\"6\"/"},
     ":8: this property has the number 6"},
    {LISTS("n = [@]", "precos = [@]", "alugueis = [a * 2 for a in [@]]"),
     ":3: 'a * 2 for a in [18"},
    {LISTS("n = [@]", "precos = np.array([@])*5", "alugueis = [@]"), ":2: 'precos = np.array("},
    {LISTS("n = [@]", "precos = 5 * np.array([@])", "alugueis = [@]"), ":2: 'precos = 5 * np"},
    {LISTS("n = [@]", "precos = sorted([@])", "alugueis = [@]"), ":2: 'precos = sorted("},
    {LISTS("n = [@]", "precos = [@].reverse()", "alugueis = [@]"), "290].reverse()' may change"},
    {LIST("Property(cost=%2$d, income=%3$d, rent_collected=0)", NULL),
     ":2: it is not clear that 'rent_collected' is the rent"},
    {LIST("{\"price_cents\": %2$d, \"rent\": %3$d}", NULL), "that 'price_cents' is the price"},
    {LIST("metade(Casa(%2$d, %3$d))", NULL), ":2: 'metade(Casa(60, 18))' may change the board"},
    {{"", "(%2$d, %3$d),\n", "][::-1]", NULL}, ":21: '][::-1]' may change"},
    {{"", "c = new Casa();\nc.setPreco(%2$d);\nc.setAluguel(%3$d);\n", "", NULL},
     ":2: an amount is set by the call 'c.setPreco'"},
    {{"a = Player.builder().balance(300).position(0).build();\n"
      "b = Player.builder().balance(300).position(0).build();\n",
      "", "", NULL},
     ":1: no properties found"},
    {LISTS("n = [@]", "precos = [@]", "alugueis = precos.map(p => p \\/ 2); # @"),
     ":3: the rent is computed"},
    {LISTS("n = [@]", "precos = [@]", "alugueis = [@, 7]"), ":3: this list has 21 items"},
    {{"t = [Casa(randint(50, 90), randint(5, 9)) for _ in range(20)]", "", "", NULL},
     ":1: the price is computed"},
    {LIST("Casa(%2$d, %2$d // k)", NULL), ":2: the rent is computed, by '60 // k'"},
    {LIST("Casa(%2$d // 2, %3$d)", NULL), ":2: the price is computed, by '60 // 2'"},
    {LIST("Casa(%2$d, %3$d)", "5s/90/090/"), ":5: the price is computed, by '090'"},
    {LIST("Casa(%2$d, %3$d)", "5s/90/0x5A/"), ":5: the price is computed, by '0x5A'"},
    {LIST("Casa(%2$d, %3$d)", "5s/90/90 +\\n1/"), ":5: the price is computed"},
    {LIST("Casa(%2$d, %3$d)", "5s/90/90.001/"), ":5: the price '90.0010' has cents"},
    {LIST("Casa(%2$d, %3$d)", "5s/$/ Companhia(200),/"), ":5: the rent is missing"},
    {LIST("Casa(%4$d, %2$d, %3$d)", "2{h;d};9G"), ":2: it is not clear which numbers"},
    {LIST("Casa(%4$d, %2$d, %3$d)", "5d"), "the board has 19 properties"},
    {LIST("{preco: %2$d, aluguel: %3$d, rent: 1}", NULL), ":2: expected a property with exactly"},
    {{"{\"lap_bonus\": -1, \"squares\": [", "[%2$d, %3$d],", "]}", NULL}, ":1: lap_bonus must be"},
    {LIST("{preco: %2$d, aluguel: %3$d}", "5s/$/ {preco: 'caro'},/"),
     ":5: the price 'caro' is not"},
    {{"t = [\n", "{preco: %2$d,\naluguel: %2$d // k,\n},", "]", NULL}, ":3: the rent is computed"},
    {LIST("{old: {price: %2$d, rent: %3$d}, new: {price: 1%2$d, rent: 1%3$d}}", NULL),
     "the board has 2 properties"},
    {LIST("Casa(%4$d, %2$d, %3$d)", "8s/(7/(21/"), ":2: it is not clear which numbers"},
    {LIST("Casa(%2$d, .%3$d)", NULL), ":2: the rent '0.18' has cents"},
    {{"", "[[[[[[", "", NULL}, "nested deeper than the limit of 100"},
};

TEST_EACH(code_that_cannot_be_read_for_sure_is_refused_with_the_cause, BAD)
{
    Board board;
    Line note;
    Error error;
    ck_assert_msg(!load(BAD[_i].code, &board, &note, &error), "%s", BAD[_i].message);
    assert_contains(error.message.text, BAD[_i].message);
}

/* Each follows a good board, on line 23. */
static const struct {
    const char *line;
    bool harmless;
} AFTERWARDS[] = {
    {"casas[0] = outra", false},
    {"casas[0][0] = 5", false},
    {"casas[0].v += 5", false},
    {"casas[0], casas[1] = casas[1], casas[0]", false},
    {"casas = [dobra(c) for c in casas]", false},
    {"casas = casas[::-1]", false},
    {"casas = outras", false},
    {"casas, n = outras, 1", false},
    {"casas.reverse()", false},
    {"casas.pop()", false},
    {"casas.append(extra)", false},
    {"casas += extras", false},
    {"casas *= 2", false},
    {"del casas[3]", false},
    {"random.shuffle(casas)", false},
    {"for c in casas: c.v = 1", false},
    {"for (const c of casas) { c.v = 1; }", false},
    {"casas.forEach(c => c.v++);", false},
    {"t = casas; t.sort()", false},
    {"self.aluguel = preco", false},
    {"self.aluguel = aluguel * 2", false},
    {"self.preco += 10", false},
    {"return self.preco // 2", false},
    {"for c in casas: c.aluguel = c.preco", false},
    {"casas.forEach(c => c.setAluguel(x));", false},
    {"casas.forEach(dobra);", false},
    {"casas[0] = casas[1]", false},
    {"casas.append(casas[0])", false},
    {"casas = [outra]", false},
    {"casas = OUTRAS", false},
    {"c = casas[3]; c[1] = 5", false},
    {"c = casas[3]; c['v']++", false},
    {"ajusta(casas)", false},
    {"ajusta(casas[0])", false},
    {"def jogar(t): t.reverse()\njogar(casas)", false},
    {"def jogar(n, t): t.reverse()\njogar(t=casas, n=1)", false},
    {"class Jogo: pass; def __init__(self, t): t.sort()\nJogo(casas)", false},
    {"casas[0].muda(5)\ndef muda(self, x): self.preco = x", false},
    {"Shuffle(casas); var j = new Jogador();", false},
    {"t = [c for c in casas if c.preco > 99]", false},
    {"t = casas.filter(c => c.preco > 99)", false},
    {"t = casas.map(c => new Casa(c.preco + 10, c.aluguel))", false},
    {"t = [...casas].reverse()", false},
    {"jogo = {'t': casas}; jogo['t'].pop()", false},
    {"saldo -= casas[i].v * 2", false},
    {"for c in casas:\n  c.dobra()\nclass Casa:\n  def dobra(self):\n    self.v *= 2", false},
    {"casas[0].muda(5);\nclass Casa { void muda(int x) { aluguel = x; } }", false},
    {"t = casas + extras", false},
    {"Shuffle(casas);", false},
    {"if x: Shuffle(casas)", false},
    {"var t = Shuffle(casas); var j = new Jogador();", false},
    {"var j = new Jogo(casas);", true},
    {"jogar(casas)", false},
    {"a, b = casas, 1\na.pop()", false},
    {"a, b = 1, casas\nb.pop()", false},
    {"func f() { a, b := casas, 1; a[0] = x }", false},
    {"const [a, b] = [casas, 1]; a.pop();", false},
    {"a, b = 1, 2\nt = casas", true},
    {"t = [*casas]", true},
    {"return Jogo(casas)", true},
    {"return {preco: casas[0], aluguel: casas[1]}", false},
    {"var j = new Jogo { Nome = nome, Casas = casas };", true},
    {"void f() { c = casas[0]; }", true},
    {"t = [Casa(p, a) for p, a in casas]", true},
    {"for i, (p, a) in enumerate(casas):\n  t.append(Casa(i, p, a))", true},
    {"t = [Casa(p * 2, a) for p, a in casas]", false},
    {"for p, a in casas:\n  t.append(Casa(p, a * 2))", false},
    {"for p, a in casas.items():\n  t.append(Casa(p, a * 2))", false},
    {"t = [Casa(p, a) for p, a in casas if p > 99]", false},
    {"for i, c in enumerate(casas): c.v = 1", false},
    {"t = [*casas, extra]", false},
    {"t = [extra, ...casas]", false},
    {"t = casas[1..5]", false},
    {"casas.length = 10", false},
    {"casas.get(0).v = 3;", false},
    {"casas?.reverse()", false},
    {"t = []\nfor c in casas:\n  if c.preco > 99:\n    t.append(c)\njogar(t)", false},
    {"t = [casas[1], casas[0]]", false},
    {"def f(t=casas):\n  t.pop()", false},
    {"j = Jogo(casas)\nj.embaralha()", false},
    {"print(casas.pop())", false},
    {"if ajusta(casas): pass", false},
    {"class T:\n  def __init__(self, t):\n    self.t = t\n  def mexe(self):\n    "
     "random.shuffle(self.t)\nT(casas)",
     false},
    {"# fim\nO que acha destas casas? As casas (todas) custam pouco.", true},
    {"const { preco, aluguel } = casas[i];\nsaldo -= aluguel;", true},
    {"self.aluguel = 5", false},
    {"self.aluguel = aluguel + extra", false},
    {"return (self.preco + extra) / 2", false},
    {"return aluguel[i] * 2", false},
    {"x = casas[0].v -1", false},
    {"t = [c.v + k for c in casas]", false},
    {"t = casas.shuffle", false},
    {"t = new Deck<Casa>(casas); t.shuffle();", false},
    {"t = {}; t[0] = casas[1]; t[0].v = 1", false},
    {"if x: ajusta(casas[0])", false},
    {"if x: t = casas\nt.pop()", false},
    {"t: list = casas\nt.pop()", false},
    {"def f(self): self.c = casas[0]\ndef g(self): self.c.v = 1", false},
    {"def f(t): pass\ndef f(t): t.pop()\nf(casas)", false},
    {"def f(a, b): b.pop()\nf(b=casas, a=1)", false},
    {"def f(): return casas[0]\nf().v = 1", false},
    {"void f(List<Casa> t) throws E { t.sort(); }\nf(casas);", false},
    {"for c in casas:\n  if c.v: self.t.append(c)", false},
    {"t = [(c.v, 0) for c in casas if c.dono]", false},
    {"t = [c // 2 for c in casas]", false},
    {"t = [c // k for c in casas]", false},
    {"t = [casas[i] for i in range(n * k)]", false},
    {"self.casas = casas", true},
    {"jogo = Jogo(casas, 300)", true},
    {"print(casas); n = len(casas) - 1", true},
    {"posicao = (posicao + dado) % casas.length", true},
    {"self.aluguel = int(aluguel); ALUGUEL_MINIMO = 50", true},
    {"self.saldo -= casa.aluguel", true},
    {"Essas são as casas do jogo, com preço/aluguel.", true},
    {"a = Player.builder().balance(300).position(0).build()", true},
};

TEST_EACH(code_is_read_only_if_nothing_may_change_the_board, AFTERWARDS)
{
    Board board;
    Line note;
    Error error = {.message = {""}};
    const Line after = line_format("]\n%s\n", AFTERWARDS[_i].line);
    const Code code = {"casas = [\n", "Casa(%2$d, %3$d),\n", after.text, NULL};
    ck_assert_msg(load(code, &board, &note, &error) == AFTERWARDS[_i].harmless, "%s: %s",
                  AFTERWARDS[_i].line, error.message.text);
    if (!AFTERWARDS[_i].harmless) {
        if (!strchr(AFTERWARDS[_i].line, '\n'))
            assert_contains(error.message.text, ":23: '");
        assert_contains(error.message.text, "may change the board");
    }
}

/* What surrounds a good board that a function returns. */
static const struct {
    const char *before, *after;
    bool harmless;
} BUILT[] = {
    {"def monta() -> list:\n  return [\n", "]\ncasas = monta()\njogo = Jogo(monta())", true},
    {"def monta():\n  casas = [\n", "]\n  return casas\ncasas = monta()", true},
    {"function monta() {\n  return [\n", "];\n}\nconst casas = monta();", true},
    {"def monta():\n  return [\n", "]\njogar(monta())", false},
    {"casas = carrega()\ncasas = [\n", "]", true},
    {"var t = new List<Casa>()\n{\n", "};\nt.Reverse();", false},
    {"def monta():\n  return [\n", "]\nshuffle(monta())", false},
    {"def monta():\n  return [\n", "]\nt = monta()\nt.reverse()", false},
    {"def monta():\n  casas = [\n", "]\n  return casas\nt = monta()[::-1]", false},
    {"void main() { shuffle(monta()); }\nList<Casa> monta() {\n  return List.of(\n", ");\n}",
     false},
};

TEST_EACH(a_board_is_followed_through_the_function_that_returns_it, BUILT)
{
    Board board;
    Line note;
    Error error = {.message = {""}};
    const Code code = {BUILT[_i].before, "Casa(%2$d, %3$d),\n", BUILT[_i].after, NULL};
    ck_assert_msg(load(code, &board, &note, &error) == BUILT[_i].harmless, "%s",
                  error.message.text);
    if (!BUILT[_i].harmless)
        assert_contains(error.message.text, "may change the board");
}

/* Each follows good parallel lists. */
static const struct {
    const char *lines;
    bool harmless;
} PAIRED[] = {
    {"casas = [Casa(p, a) for p, a in zip(precos, alugueis)]", true},
    {"casas = []\nfor p, a in zip(precos, alugueis):\n  casas.append(Casa(p, a))\n"
     "for p in jogadores:\n  p.saldo += 100",
     true},
    {"casas = [Casa(i, p, a) for i, (p, a) in enumerate(zip(precos, alugueis))]", true},
    {"casas = list(zip(precos, alugueis))", true},
    {"t = [Casa(preco=preco, aluguel=aluguel) for preco, aluguel in zip(precos, alugueis)]", true},
    {"t = [Casa(p, a) for _, (p, a) in enumerate(zip(precos, alugueis))]", true},
    {"t = [Casa(p, 0) for p, a in zip(precos, alugueis)]", false},
    {"t = [Casa(p, p) for p, _ in zip(precos, alugueis)]", false},
    {"t = [Casa(p=p, a=x) for p, a in zip(precos, alugueis)]", false},
    {"t = [Casa(p << k, a) for p, a in zip(precos, alugueis)]", false},
    {"for p, a in zip(precos, alugueis):\n  t.append(Casa(p, a))\n  t.append(Casa(p, a))", false},
    {"casas = [Casa(precos[i], alugueis[i]) for i in range(20)]", true},
    {"for i in range(len(precos)):\n  p = precos[i]\n  t.append(Casa(i + 1, p, alugueis[i]))",
     false},
    {"t = [\n  Casa(n[k], precos[k], alugueis[k])\n  for k in range(len(precos))\n]", true},
    {"t = [Casa(precos[i], alugueis[i]) for i in range(20)]\nt.pop()", false},
    {"t = [Casa(precos[i], alugueis[i]) for i in range(20)][1:]", false},
    {"t = [Casa(precos[i], alugueis[i]) for i in range(20) if i]", false},
    {"t = [Casa(precos[i], alugueis[i]) for i in range(len(n))]", false},
    {"t = [Casa(precos[i], alugueis[i]) for k in range(20)]", false},
    {"t = [Casa(precos[i], alugueis[k]) for i in range(20)]", false},
    {"t = [dobra(precos[i], alugueis[i]) for i in range(20)]", false},
    {"for (i = 0; i < 9; i++) { t[i] = {preco: precos[i], aluguel: alugueis[i]}; }", false},
    {"t = [Casa(p, 0) for p in precos]", false},
    {"t = [Casa(precos[i], outros[i]) for i in range(20)]", false},
    {"t = [Casa(alugueis[i], precos[i]) for i in range(20)]", false},
    {"for i in range(20):\n  c = Casa(precos[i], alugueis[i])\n  t.append(c)\n  t.append(c)",
     false},
    {"t = [Casa(precos[19 - i], alugueis[i]) for i in range(20)]", false},
    {"t = [Casa(precos[0], alugueis[i]) for i in range(20)]", false},
    {"t = [Casa(precos[i], alugueis[i]) for i in range(10)]", false},
    {"t = [Casa(precos[i], alugueis[i]) for i in reversed(range(20))]", false},
    {"t = [Casa(precos[i], alugueis[i]) for i in ordem]", false},
    {"t = [Casa(precos[i] + 1, alugueis[i]) for i in range(20)]", false},
    {"t = [Casa(max(precos[i], minimo), alugueis[i]) for i in range(20)]", false},
    {"for i in range(20):\n  if i in ruins: continue\n  t.append(Casa(precos[i], alugueis[i]))",
     false},
    {"for i in range(20):\n  t.insert(0, Casa(precos[i], alugueis[i]))", false},
    {"for (int i = 0; i < 20; i += 2) t.add(new Casa(precos[i], alugueis[i]));", false},
    {"for (int i = 0; i < 20; i++) t[i] = new Casa(precos[i], alugueis[i]);\nArrays.sort(t);",
     false},
    {"for (int i = 0; i < 20; i++) precos[i] = alugueis[i];", false},
    {"const t = precos.map((p, i) => new Casa(p, alugueis[i])).reverse();", false},
    {"var t = precos.Select((p, i) => new Casa(p, alugueis[i])).OrderBy(c => c.Nome);", false},
    {"precos = alugueis", false},
    {"precos, alugueis = alugueis, precos", false},
    {"t = [Casa(p, f(p)) for p in precos]", false},
    {"t = [Casa(p, a) for p in precos for a in alugueis]", false},
    {"t = [Casa(p, 50 if a > 50 else a) for p, a in zip(precos, alugueis)]", false},
    {"precos[:] = x", false},
    {"precos = list(range(20))", false},
    {"for (int i = 0; i < 20; i++) t.add(0, new Casa(precos[i], alugueis[i]));", false},
    {"t = [Casa(p, a, -1) for p, a in zip(precos, alugueis)]", true},
    {"assert len(precos) == len(alugueis) == 20", true},
    {"t = [Casa(p, a) for p, a in zip(precos, alugueis) for _ in x]", false},
    {"t = [Casa(precos[i * k], alugueis[i]) for i in range(20)]", false},
    {"t = [Casa(precos[i + k], alugueis[i]) for i in range(20)]", false},
    {"t = [Casa(precos.get(0), alugueis[i]) for i in range(20)]", false},
    {"for x in range(20): pass\nt.append(Casa(precos[i], alugueis[i]))", false},
    {"casas = [Casa(p * 2, a) for p, a in zip(precos, alugueis)]", false},
    {"casas = [Casa(p, a) for p, a in zip(precos, alugueis) if p > 99]", false},
    {"casas = [Casa(p, a) for p, a in zip(precos, alugueis[::-1])]", false},
    {"casas = [Casa(p, a) for p, a in zip(precos, alugueis)]\nshuffle(casas)", false},
    {"for p, a in zip(precos, alugueis):\n\n  a = 5\n  casas.append(Casa(p, a))", false},
    {"for p, a in zip(precos, alugueis):\n  casas.append(Casa(p, a))\ncasas.sort()", false},
};

TEST_EACH(a_loop_may_pair_the_lists_but_not_change_them, PAIRED)
{
    Board board;
    Line note;
    Error error = {.message = {""}};
    const Line text = line_format("precos = [%s]\nalugueis = [%s]\n%s\n",
                                  "60,61,62,63,64,65,66,67,68,69,70,71,72,73,74,75,76,77,78,79",
                                  "30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49",
                                  PAIRED[_i].lines);
    ck_assert_msg(board_read_pasted(text.text, &board, &note, &error) == PAIRED[_i].harmless, "%s",
                  error.message.text);
    if (PAIRED[_i].harmless)
        ck_assert_int_eq(board.prices.rent[19], 49);
    else
        assert_contains(error.message.text, "may change the board");
}

/* Where the rents are above the prices. */
static const struct {
    const char *before, *row;
} DEAR_RENTS[] = {{"[", "[%3$d, %2$d],"}, {"# price, rent\nt = [", "Casa(%3$d, %2$d),"}};

TEST_EACH(plain_json_or_a_comment_puts_the_price_first, DEAR_RENTS)
{
    Board board;
    Line note;
    Error error;
    const Code code = {DEAR_RENTS[_i].before, DEAR_RENTS[_i].row, "]", NULL};
    ck_assert_msg(load(code, &board, &note, &error), "%s", error.message.text);
    ck_assert_int_eq(board.prices.price[0], 18);
}

static const struct {
    Code code;
    const char *note;
} WITH_START[] = {
    {{"nome,venda,aluguel\nInício,,\n", "%1$s,%2$d,%3$d\n", "", NULL}, ":2: 'Início' has no price"},
    {{"", "%1$s %2$d %3$d\n", "", "5a Prisão\n9a Parada livre"}, "(so was line 11)"},
    {{"n;nome;preço;aluguel\n", "%4$d;%1$s;%2$d;%3$d\n", "21;Fim;-;-\n", NULL}, ":22: '21 Fim"},
    {LIST("Casa('%1$s', %2$d, %3$d)", "1a Casa('Início', None, None),"), ":2: '('Início'"},
    {LIST("{preco: %2$d, aluguel: %3$d}", "1a {posicao: 0, preco: null},"), ":2: '{posicao"},
    {{"nome;venda;aluguel\nInício\n", "%1$s;%2$d;%3$d\n", "", NULL}, ":2: 'Início' has no price"},
    {{"Início;;\n", "%1$s;%2$d;%3$d\n", "Total;;\n", NULL}, ":1: 'Início' has no price"},
    {LIST("(%2$d, %3$d)", "1a None,"), ":2: 'None' has no price"},
};

TEST_EACH(a_square_with_no_price_is_passed_over_and_named, WITH_START)
{
    Board board;
    Line note;
    Error error;
    ck_assert_msg(load(WITH_START[_i].code, &board, &note, &error), "%s", error.message.text);
    const Settings usual = usual_settings(1);
    ck_assert_mem_eq(&board.prices, &usual.board.prices, sizeof board.prices);
    assert_contains(note.text, WITH_START[_i].note);
}

TEST(the_note_goes_to_standard_error_once)
{
    write_board("b.csv", "nome,venda,aluguel\nInício,,\n", "%1$s,%2$d,%3$d\n", "");
    const Run result = run("banco batch --board b.csv --games 1 --format json");
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.err, "banco: b.csv:2: 'Início' has no price, so it was passed over; "
                                 "the ring has only the 20 properties\n");
}

TEST(a_name_may_have_an_emoji_in_two_escapes_and_half_of_one_is_replaced)
{
    Board board;
    Line note;
    Error error;
    const Code code = LIST("('%1$s', %2$d, %3$d)", "s/Palmas/\\\\ud83c\\\\udf34 \\\\ud83c/");
    ck_assert_msg(load(code, &board, &note, &error), "%s", error.message.text);
    ck_assert_str_eq(board.names[0], "\U0001F334 \uFFFD");
}
