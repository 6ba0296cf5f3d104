AC_INIT([banco], [1.2])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB

dnl BANCO_MISSING(WHAT, DEBIAN-PACKAGE) adds to a list, so that one run names all that is missing.
banco_missing=
AC_DEFUN([BANCO_MISSING], [banco_missing="$banco_missing
  $1 (on Debian, the package $2)"])

dnl BANCO_LIBRARY(HEADER, FUNCTION, LIBRARY, DEBIAN-PACKAGE), for those without a .pc file
AC_DEFUN([BANCO_LIBRARY], [
  banco_found=no
  AC_CHECK_HEADER([$1], [AC_SEARCH_LIBS([$2], [$3], [banco_found=yes])])
  AS_IF([test $banco_found = no], [BANCO_MISSING([lib$3, with $1], [$4])])])

dnl BANCO_FUNCTION(HEADER, CALL, LIBRARY, PACKAGE), for what some C libraries hold and others leave
dnl to a library whose header renames the functions
AC_DEFUN([BANCO_FUNCTION], [
  AC_MSG_CHECKING([what $1 needs])
  for banco_library in "" -l$3 missing; do
    AS_IF([test "$banco_library" = missing], [BANCO_MISSING([lib$3, with $1], [$4]); break])
    banco_libs=$LIBS LIBS="$banco_library $LIBS"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([#include <$1>], [return !$2;])], [break], [LIBS=$banco_libs])
  done
  AC_MSG_RESULT([${banco_library:-no library}])])

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing (on Debian, the package pkgconf)])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is missing (on Debian, the package pkgconf)])])
dnl alloc_pair() came with 6.1.
PKG_CHECK_MODULES([CURSES], [ncursesw >= 6.1], [],
  [BANCO_MISSING([ncurses 6.1 or later, with wide characters], [libncurses-dev])])
PKG_CHECK_MODULES([JANSSON], [jansson >= 2.11], [],
  [BANCO_MISSING([Jansson 2.11 or later], [libjansson-dev])])
PKG_CHECK_MODULES([RMATH], [libRmath], [], [BANCO_MISSING([libRmath, the mathematics library of R], [r-mathlib])])
dnl Each system has its own name for Lua 5.4.
for banco_lua in lua5.4 lua-5.4 lua54 lua; do
  PKG_CHECK_EXISTS([$banco_lua >= 5.4 $banco_lua < 5.5], [break])
done
PKG_CHECK_MODULES([LUA], [$banco_lua >= 5.4 $banco_lua < 5.5], [],
  [BANCO_MISSING([Lua 5.4], [liblua5.4-dev])])
AC_CHECK_HEADER([Random123/philox.h], [], [BANCO_MISSING([Random123], [librandom123-dev])])
BANCO_LIBRARY([csv.h], [csv_parse], [csv], [libcsv-dev])
BANCO_LIBRARY([uniwidth.h], [uc_width], [unistring], [libunistring-dev])
BANCO_LIBRARY([zlib.h], [inflate], [z], [zlib1g-dev])
BANCO_LIBRARY([math.h], [log], [m], [libc6-dev])
BANCO_FUNCTION([libintl.h], [ngettext("", "", 1)], [intl], [libc6-dev])
BANCO_FUNCTION([iconv.h], [iconv_open("", "")], [iconv], [libc6-dev])
AC_CHECK_FUNCS([sched_getaffinity])
AC_CHECK_PROG([MSGFMT], [msgfmt], [msgfmt])
AS_IF([test -z "$MSGFMT"], [BANCO_MISSING([msgfmt, from GNU gettext], [gettext])])
AS_IF([test -n "$banco_missing"], [AC_MSG_ERROR([these are missing:$banco_missing])])

dnl Only "make check" needs these.
PKG_CHECK_MODULES([TESTING], [check >= 0.13 vterm], [can_test=yes], [can_test=no])
AM_CONDITIONAL([CAN_TEST], [test "$can_test" = yes])

AC_ARG_ENABLE([strict],
  [AS_HELP_STRING([--enable-strict], [compile src/ with strict warnings, as errors])])
AM_CONDITIONAL([STRICT], [test "$enable_strict" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
