# Each part of the program lists its own sources, tests, data and manual in a fragment.

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -DLOCALEDIR='"$(localedir)"' \
	$(CURSES_CFLAGS) $(JANSSON_CFLAGS) $(RMATH_CFLAGS) $(LUA_CFLAGS)
# A fused multiply-add rounds differently, and results must not depend on the machine.
COMMON_CFLAGS = -std=c11 -pthread -ffp-contract=off -Wall -Wextra
AM_CFLAGS = $(COMMON_CFLAGS)
if STRICT
AM_CFLAGS += -Werror -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wno-format-nonliteral \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wundef -Wvla
endif
LDADD = libbanco.a $(CURSES_LIBS) $(JANSSON_LIBS) $(RMATH_LIBS) $(LUA_LIBS)
ARFLAGS = cr

bin_PROGRAMS = banco
banco_SOURCES = src/main.c
noinst_LIBRARIES = libbanco.a
libbanco_a_SOURCES =
nodist_libbanco_a_SOURCES =
dist_man_MANS =
dist_doc_DATA = docs/rules.md
EXTRA_PROGRAMS =
EXTRA_DIST = quickstart docs .ci/layers
CLEANFILES = $(nodist_libbanco_a_SOURCES) $(EXTRA_PROGRAMS)

include data/data.am
include tests/tests.am
include src/toolkit.am
include src/game/game.am
include src/life/life.am
include src/cake/cake.am
include src/odds/odds.am
