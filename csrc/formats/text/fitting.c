#include "formats/text/fitting.h"

#include "formats/text/fields.h"
#include "formats/text/names.h"

#define FORM_MASK 0x1f
#define IS_LOOSE 0x20
#define DEPENDS_ON_DIGITS 0x40
#define FEW_LINES 2
#define RARE 8 /* one line in so many */

static bool may_start_event(struct ks_bytes word)
{
    return text_starts(word, TEXT("sys_")) || text_starts(TEXT_MARKER, word) ||
           text_starts_known_name(word);
}

/* Whether a body that names no event is the start of one that would. */
static bool is_cut_body(struct ks_bytes body, enum text_layout layout)
{
    struct ks_bytes rest = text_after(body, text_function_name(body).size);
    bool is_function =
        rest.size < body.size && (text_starts(rest, TEXT("(")) || text_starts(rest, TEXT("+0")) ||
                                  ks_bytes_equal(rest, TEXT(" <")));
    if (layout == TEXT_PERF_SCRIPT)
        return rest.size == 0;
    return body.size == 0 || is_function || may_start_event(body) ||
           text_starts(TEXT("<stack trace>"), body) ||
           text_starts(TEXT("<user stack trace>"), body) ||
           (body.data[0] == '#' && (body.size == 1 || text_is_digit(body.data[1])));
}

/* What a program wrote may be a trace itself. */
static bool shows_written_bytes(struct ks_bytes message, const struct text_known *known)
{
    return known->style == TEXT_SYSCALL_ARGUMENTS &&
           (text_find(message, TEXT(") \"")) || text_find(message, TEXT("_val=")));
}

/* A line that was cut before its colon reads as a function's name, or as no event at all. */
static struct text_match find_form(const struct text_record *record,
                                   const struct text_spelling *spelling, struct text_pieces *pieces)
{
    struct ks_bytes message = text_trim(record->message);
    struct text_match match = {.form = TEXT_OWN_FORM};
    pieces->count = 0;
    if (text_holds_head(message) && !shows_written_bytes(message, spelling->known))
        return (struct text_match){.form = TEXT_JOINED_FORM};
    if (spelling->is_unnamed && is_cut_body(message, record->head.layout))
        match.form = TEXT_NO_FORM;
    if (spelling->is_unnamed || spelling->has_no_forms)
        return match;
    match = text_find_form(record, spelling->known, pieces);
    if (spelling->known->style == TEXT_FUNCTION_CALL && match.form == TEXT_SHORT_FORM &&
        record->message.data <= record->head.rest + 1 && may_start_event(message))
        match.form = TEXT_NO_FORM;
    return match;
}

/* The caller has read this record once, and so it is one. */
static struct text_lines read_again(const struct text_sighting *record)
{
    struct text_lines lines = {.rest = text_between(record->start, record->end),
                               .unit = record->unit};
    text_next_line(&lines);
    return lines;
}

static unsigned find_new_form(struct text_fitter *fitter, const struct text_sighting *record,
                              const struct text_spelling *spelling, uint64_t hash)
{
    struct text_lines lines = read_again(record);
    struct text_match match = find_form(&lines.record, spelling, &fitter->pieces);
    uint8_t result = (uint8_t)match.form;
    if (match.form < TEXT_MOST_FORMS && !spelling->known->is_essential &&
        text_has_key_in_string(&fitter->pieces))
        result |= IS_LOOSE;
    text_remember(&fitter->shapes, hash, match.depends_on_digits ? DEPENDS_ON_DIGITS : result);
    if (match.depends_on_digits)
        text_remember(&fitter->shapes, text_hash_shape(record->message, record->code, true),
                      result);
    return result;
}

/* The next lines may complete a message that has no form by itself. */
static unsigned find_form_of_whole(struct text_fitter *fitter, const struct text_sighting *record,
                                   const struct text_spelling *spelling)
{
    struct ks_bytes rest = text_between(text_end(record->message), record->end);
    struct text_head head;
    text_take_line(&rest);
    if (spelling->is_unnamed || rest.size == 0 || text_read_head(rest.data, &head))
        return TEXT_NO_FORM;
    struct text_lines lines = read_again(record);
    struct text_record whole = text_whole_record(&lines);
    return (unsigned)find_form(&whole, spelling, &fitter->pieces).form;
}

static unsigned find_unusual_form(struct text_fitter *fitter, const struct text_sighting *record,
                                  const struct text_spelling *spelling, uint64_t hash)
{
    uint64_t result = text_recall(&fitter->shapes, hash);
    if (result == DEPENDS_ON_DIGITS)
        result = text_recall(&fitter->shapes, text_hash_shape(record->message, record->code, true));
    if (result >= DEPENDS_ON_DIGITS)
        result = find_new_form(fitter, record, spelling, hash);
    return result == TEXT_NO_FORM ? find_form_of_whole(fitter, record, spelling) : (unsigned)result;
}

KS_INLINE unsigned form_of(struct text_fitter *fitter, const struct text_sighting *record,
                           const struct text_spelling *spelling)
{
    if (text_is_plainly_sound(record->message, spelling))
        return TEXT_OWN_FORM;
    uint64_t hash = text_hash_shape(record->message, record->code, false);
    uint64_t result = text_recall(&fitter->shapes, hash);
    return KS_LIKELY(result < TEXT_NO_FORM) ? (unsigned)result
                                            : find_unusual_form(fitter, record, spelling, hash);
}

struct text_spelling text_new_spelling(struct ks_bytes text)
{
    char name[TEXT_NAME_SIZE];
    const struct text_known *known = text_name_event(text, name);
    bool is_unnamed = ks_bytes_equal(text, TEXT_UNNAMED);
    return (struct text_spelling){
        .known = known,
        .is_unnamed = is_unnamed,
        .has_no_forms = known->style == TEXT_PAIRS && known->field_count == 0 && !is_unnamed,
        .fits_always = known->style == TEXT_FREE || known->style == TEXT_STACK,
    };
}

void text_count_form(struct text_fitter *fitter, const struct text_sighting *record,
                     struct text_spelling *spelling)
{
    unsigned form = form_of(fitter, record, spelling);
    spelling->forms[form & FORM_MASK]++;
    if (form & IS_LOOSE)
        spelling->loose_lines++;
}

static bool are_formless_damaged(const struct text_spelling *spelling, uint64_t fitting,
                                 uint64_t all_records)
{
    uint64_t formless = spelling->forms[TEXT_NO_FORM];
    if (spelling->is_unnamed)
        return true;
    /* If some functions are printed without a parent, these are too. */
    if (spelling->known->style == TEXT_FUNCTION_CALL)
        return spelling->forms[TEXT_SHORT_FORM] <= spelling->forms[TEXT_OWN_FORM] &&
               2 * formless <= all_records;
    return spelling->known->is_essential ? fitting > 0 || formless <= FEW_LINES
                                         : fitting >= formless;
}

static void weigh(struct text_spelling *spelling, uint64_t all_records)
{
    const uint64_t *forms = spelling->forms;
    uint64_t fitting = 0;
    int usual = 0;
    for (int form = 0; form < TEXT_NO_FORM; form++) {
        fitting += forms[form];
        usual = forms[form] > forms[usual] ? form : usual;
    }
    bool is_known_form = 2 * spelling->loose_lines <= fitting &&
                         are_formless_damaged(spelling, fitting, all_records);
    spelling->usual_form = is_known_form ? usual : TEXT_NO_FORM;
    for (int form = 0; is_known_form && form < TEXT_FORM_COUNT; form++) {
        bool is_rare = forms[form] < forms[usual] &&
                       (forms[form] <= FEW_LINES || forms[form] * RARE < forms[usual]);
        if (forms[form] && (is_rare || form == TEXT_NO_FORM))
            spelling->doubted_forms |= 1U << form;
    }
    if (forms[TEXT_JOINED_FORM])
        spelling->doubted_forms |= 1U << TEXT_JOINED_FORM;
}

bool text_weigh_forms(text_spelling_vector *spellings)
{
    uint64_t all_records = 0;
    for (size_t i = 0; i < spellings->count; i++)
        for (int form = 0; form < TEXT_FORM_COUNT; form++)
            all_records += spellings->items[i].forms[form];
    bool has_doubts = false;
    for (size_t i = 0; i < spellings->count; i++) {
        weigh(&spellings->items[i], all_records);
        has_doubts |= spellings->items[i].doubted_forms != 0;
    }
    return has_doubts;
}

bool text_is_damaged(struct text_fitter *fitter, const struct text_sighting *record,
                     const struct text_spelling *spelling)
{
    if (spelling->doubted_forms == 0)
        return false;
    unsigned form = form_of(fitter, record, spelling) & FORM_MASK;
    if (!(spelling->doubted_forms >> form & 1))
        return false;
    if (form == TEXT_JOINED_FORM)
        return true;
    struct text_lines lines = read_again(record);
    struct text_record whole = text_whole_record(&lines);
    if (form != TEXT_NO_FORM)
        return text_is_cut_form(&whole, spelling->known, spelling->usual_form, &fitter->pieces);
    return spelling->is_unnamed || spelling->forms[spelling->usual_form] > 0 ||
           text_is_broken(&whole, spelling->known, &fitter->pieces);
}
