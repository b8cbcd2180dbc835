#include "formats/tracepoint/sanitize.h"

#include <stdio.h>
#include <stdlib.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
#define DIGITS "0123456789"
#define BLANKS " \t"
#define MOST_DIGITS 9
#define HEADING_LINES 3
#define MACRO_ENDING "_PR_FMT"

static bool take(const char **text, const char *label)
{
    *text += strspn(*text, BLANKS);
    if (strncmp(*text, label, strlen(label)) != 0)
        return false;
    *text += strlen(label);
    return true;
}

static bool copy_number(const char **text, const char *label, FILE *out)
{
    size_t digits = take(text, label) ? strspn(*text, DIGITS) : 0;
    if (digits == 0 || digits > MOST_DIGITS || (*text)[digits] != ';')
        return false;
    fprintf(out, "\t%s%.*s;", label, (int)digits, *text);
    *text += digits + 1;
    return true;
}

/* The library takes some words for mac80211's macros, and puts a string in their place. */
static void copy_word(const char *word, size_t length, FILE *out)
{
    bool is_macro = memmem(word, length, MACRO_ENDING, strlen(MACRO_ENDING));
    fprintf(out, "%.*s%s", (int)length, word, is_macro ? "_" : "");
}

/* A length that is more than a number or a name is left out: the field's size says more. */
static bool copy_brackets(const char **text, FILE *out)
{
    size_t length = strcspn(++*text, "];\n");
    bool is_plain = strspn(*text, LETTERS DIGITS) == length;
    fputc('[', out);
    copy_word(*text, is_plain ? length : 0, out);
    fputc(']', out);
    *text += length;
    return take(text, "]");
}

static bool skip_attribute(const char **text)
{
    for (size_t depth = 1; depth > 0; ++*text) {
        if (strchr(";\n", **text))
            return false;
        if (**text == '(')
            depth++;
        else if (**text == ')')
            depth--;
    }
    return true;
}

/* Words and stars, and then a name. One pair of brackets may come before the name or after it.
 * The library leaks on anything else. */
static bool copy_declaration(const char **text, FILE *out)
{
    size_t words = 0;
    size_t most_words = SIZE_MAX;
    bool ends_in_star = false;
    while (!take(text, ";")) {
        size_t length = strspn(*text, LETTERS) ? strspn(*text, LETTERS DIGITS) : 0;
        bool is_in_type = words > 0 && most_words == SIZE_MAX;
        if (take(text, "__attribute__(")) {
            if (!skip_attribute(text))
                return false;
        } else if (length > 0) {
            fputs(words++ ? " " : "", out);
            copy_word(*text, length, out);
            *text += length;
            ends_in_star = false;
        } else if (is_in_type && take(text, "*")) {
            fputs(" *", out);
            ends_in_star = true;
        } else if (is_in_type && **text == '[' && copy_brackets(text, out)) {
            most_words = words + 1;
        } else {
            return false;
        }
    }
    fputc(';', out);
    return words > 1 && words <= most_words && !ends_in_star;
}

static bool copy_field(const char **text, FILE *out)
{
    fputs("\tfield:", out);
    if (!(take(text, "field:") || take(text, "field special:")) || !copy_declaration(text, out) ||
        !copy_number(text, "offset:", out) || !copy_number(text, "size:", out))
        return false;
    return take(text, "\n") || (copy_number(text, "signed:", out) && take(text, "\n"));
}

static char *sanitize(const char *heading, const char *lines, const char *ending)
{
    char *result = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&result, &size);
    if (!out)
        return NULL;
    fputs(heading, out);
    long sound = ftell(out);
    while (take(&lines, "\n") || copy_field(&lines, out)) {
        fputc('\n', out);
        sound = ftell(out);
    }
    fseek(out, sound, SEEK_SET);
    fputs(ending, out);
    bool is_written = !ferror(out);
    if (fclose(out) || !is_written) {
        free(result);
        return NULL;
    }
    result[size] = '\0';
    return result;
}

char *ks_sanitize_format(const char *format_text)
{
    for (int line = 0; line < HEADING_LINES; line++)
        format_text = strchr(format_text, '\n') ? strchr(format_text, '\n') + 1 : "";
    return sanitize("name: event\nID: 1\nformat:\n", format_text, "\nprint fmt: \"\"\n");
}

char *ks_sanitize_header_page(struct ks_bytes text)
{
    char *lines = strndup((const char *)text.data, text.size);
    char *result = lines ? sanitize("", lines, "") : NULL;
    free(lines);
    return result;
}
