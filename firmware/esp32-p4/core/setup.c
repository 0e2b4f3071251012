#include "commands.h"
#include "state.h"

static const char not_stored[] = "The pendant could not write to its flash memory.";

static const char *adopt_draft(pendant *p) {
    const settings *draft = &p->setup.draft;
    p->setup.draft_until_ms = 0;
    /* Reset the order numbers before storing the token. After a power cut between the two, an order
     * is repeated, which is harmless, rather than skipped. */
    if (!same_text(draft->token, p->settings.token)) orders_restart_numbers(p);
    if (!settings_store(draft)) return not_stored;
    p->settings = *draft;
    voice_stop(p);
    port_http_close(PORT_VOICE);
    uplink_reset(p);
    return NULL;
}

const char *setup_save_draft(pendant *p) {
    const char *problem = settings_check_host(&p->setup.draft);
    return problem ? problem : adopt_draft(p);
}

const char *setup_save_network(pendant *p, const known_network *added) {
    p->setup.draft = p->settings;
    const char *problem = settings_add_network(&p->setup.draft, added);
    return problem ? problem : adopt_draft(p);
}

const char *setup_erase(pendant *p) {
    memset(&p->setup.draft, 0, sizeof p->setup.draft);
    const char *problem = adopt_draft(p);
    if (problem) return problem;
    /* Replacing the key also makes the frames on a removed card unreadable. */
    return commands_forget_everything(p) && identity_replace_key(&p->identity) ? NULL : not_stored;
}

const char *pendant_add_network(pendant *p, const char *ssid, const char *password, bool away) {
    known_network added;
    const char *problem =
        settings_make_network(&added, ssid, strlen(ssid), password, strlen(password));
    added.away = away;
    return problem ? problem : setup_save_network(p, &added);
}

const char *pendant_set_host(pendant *p, const char *local_url, const char *remote_url,
                             const char *token, const char *ca) {
    const char *const texts[] = {local_url, remote_url, token, ca};
    const char *problem = NULL;
    p->setup.draft = p->settings;
    for (int i = 0; i < (int)COUNT_OF(texts) && !problem; i++) {
        if (!texts[i]) continue;
        problem =
            settings_write(&p->setup.draft, FIELD_LOCAL_URL + i, 0, texts[i], strlen(texts[i]));
    }
    return problem ? problem : setup_save_draft(p);
}
