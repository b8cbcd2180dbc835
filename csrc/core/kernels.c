/* Chooses the form of the loops, once, as the program is loaded. */
#include "core/kernels.h"

#include <ctype.h>

static const struct ks_kernels *chosen;

const struct ks_kernels *ks_usable_kernels(size_t index)
{
    const struct ks_kernels *forms[] = {ks_avx512_kernels(), ks_avx2_kernels(), ks_neon_kernels(),
                                        ks_portable_kernels()};
    for (size_t i = 0; i < KS_COUNT_OF(forms); i++)
        if (forms[i] && index-- == 0)
            return forms[i];
    return NULL;
}

/* Empty if no form is forced. */
static const char *forced_name(void)
{
    const char *name = getenv("KSHARKPY_PORTABLE") ? "portable" : getenv("KSHARKPY_SIMD");
    return name ? name : "";
}

/* Case does not count, and the hyphen may be left out: "avx512" spells "AVX-512". */
static bool spells(const char *text, const char *name)
{
    for (; *name; name++) {
        if (tolower((unsigned char)*text) == tolower((unsigned char)*name))
            text++;
        else if (*name != '-')
            return false;
    }
    return !*text;
}

/* NULL if the forced form is not usable. */
static const struct ks_kernels *wanted_kernels(void)
{
    const char *name = forced_name();
    for (size_t i = 0;; i++) {
        const struct ks_kernels *form = ks_usable_kernels(i);
        if (!form || !*name || spells(name, form->name))
            return form;
    }
}

__attribute__((constructor)) static void choose_kernels(void)
{
    const struct ks_kernels *wanted = wanted_kernels();
    chosen = wanted ? wanted : ks_portable_kernels();
}

const struct ks_kernels *ks_kernels(void)
{
    return chosen;
}

int ks_check_forced_kernels(struct ks_error *err)
{
    if (wanted_kernels())
        return 0;
    char names[KS_MESSAGE_SIZE / 4] = "";
    for (size_t i = 0; ks_usable_kernels(i); i++) {
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", i > 0 ? ", " : "",
                 ks_usable_kernels(i)->name);
    }
    return ks_fail(err, KS_ERROR_FORMAT,
                   "KSHARKPY_SIMD is '%.40s', which ksharkpy cannot run on this CPU; "
                   "unset it, or choose from: %s",
                   forced_name(), names);
}

bool ks_must_be_portable(void)
{
    return spells(forced_name(), ks_portable_kernels()->name);
}
