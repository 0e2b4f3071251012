#include "record.h"

#include <mbedtls/chachapoly.h>

enum { NONCE_AT = 4, TAG_AT = NONCE_AT + NONCE_BYTES, SEALED_AT = TAG_AT + TAG_BYTES };
enum { PADDING_AT = SEALED_AT + sizeof((record *)0)->sealed };

_Static_assert(PADDING_AT == 128, "the head's layout is part of the card's format");

static const uint8_t magic[NONCE_AT] = {'L', 'O', 'C', '1'};

/* The file name and offset are authenticated too, so a record copied elsewhere fails to open. */
static bool begin(mbedtls_chachapoly_context *cipher, const secret_key *key, const record *r,
                  mbedtls_chachapoly_mode_t mode) {
    mbedtls_chachapoly_init(cipher);
    return !mbedtls_chachapoly_setkey(cipher, key->bytes) &&
           !mbedtls_chachapoly_starts(cipher, r->nonce, mode) &&
           !mbedtls_chachapoly_update_aad(cipher, (const uint8_t *)r->file.text,
                                          strlen(r->file.text)) &&
           !mbedtls_chachapoly_update_aad(cipher, (const uint8_t *)&r->head_at, sizeof r->head_at);
}

static bool finish(mbedtls_chachapoly_context *cipher, bool ok, uint8_t tag[TAG_BYTES]) {
    ok = ok && !mbedtls_chachapoly_finish(cipher, tag);
    mbedtls_chachapoly_free(cipher);
    return ok;
}

static bool unseal(const secret_key *key, const record *r, const uint8_t *tag, void *data,
                   size_t size) {
    mbedtls_chachapoly_context cipher;
    uint8_t found[TAG_BYTES] = {0};
    unsigned difference = 0;
    bool ok = begin(&cipher, key, r, MBEDTLS_CHACHAPOLY_DECRYPT) &&
              !mbedtls_chachapoly_update(&cipher, size, data, data);
    ok = finish(&cipher, ok, found);
    for (size_t i = 0; i < TAG_BYTES; i++) difference |= (unsigned)(found[i] ^ tag[i]);
    if (ok && !difference) return true;
    memset(data, 0, size);
    return false;
}

static bool write_body(card *c, record *r, const uint8_t *body) {
    mbedtls_chachapoly_context cipher;
    bool ok = begin(&cipher, &r->sealed.body_key, r, MBEDTLS_CHACHAPOLY_ENCRYPT);
    for (uint32_t done = 0; ok && done < r->sealed.body_size; done += CARD_CHUNK_BYTES) {
        size_t size = min_size(r->sealed.body_size - done, CARD_CHUNK_BYTES);
        memset(c->chunk + size, 0, whole_sectors(size) - size);
        ok = !mbedtls_chachapoly_update(&cipher, size, body + done, c->chunk) &&
             card_write(c, &r->file, r->sealed.body_at + done, c->chunk, whole_sectors(size));
    }
    return finish(&cipher, ok, r->sealed.body_tag);
}

static bool write_head(const record_store *v, const record *r) {
    mbedtls_chachapoly_context cipher;
    uint8_t sector[PORT_SECTOR] = {0};
    memcpy(sector, magic, sizeof magic);
    memcpy(sector + NONCE_AT, r->nonce, NONCE_BYTES);
    bool ok = begin(&cipher, v->key, r, MBEDTLS_CHACHAPOLY_ENCRYPT) &&
              !mbedtls_chachapoly_update(&cipher, sizeof r->sealed, (const uint8_t *)&r->sealed,
                                         sector + SEALED_AT);
    return finish(&cipher, ok, sector + TAG_AT) &&
           card_write(v->card, &r->file, r->head_at, sector, sizeof sector);
}

bool record_write(const record_store *v, record *r, const void *body) {
    if (!v->identity->durable) return false;
    identity_nonce(v->identity, r->nonce);
    port_random(&r->sealed.body_key, sizeof r->sealed.body_key);
    /* The body is synced first, so a valid head never points to an unwritten body. */
    return write_body(v->card, r, body) && card_sync(v->card, &r->file) && write_head(v, r) &&
           card_sync(v->card, &r->file);
}

static bool all_zero(const uint8_t *bytes, size_t size) {
    return !bytes[0] && memcmp(bytes, bytes + 1, size - 1) == 0;
}

record_state record_open(const record_store *v, record *r, const uint8_t sector[PORT_SECTOR]) {
    if (memcmp(sector, magic, sizeof magic) != 0) {
        /* A new file holds leftover data, which must not count as a damaged record. Only a sector
         * with a head's zero padding does. */
        bool was_a_head = !all_zero(sector, PADDING_AT) &&
                          all_zero(sector + PADDING_AT, PORT_SECTOR - PADDING_AT);
        return was_a_head ? RECORD_DAMAGED : RECORD_NONE;
    }
    memcpy(r->nonce, sector + NONCE_AT, NONCE_BYTES);
    memcpy(&r->sealed, sector + SEALED_AT, sizeof r->sealed);
    return unseal(v->key, r, sector + TAG_AT, &r->sealed, sizeof r->sealed) ? RECORD_FOUND
                                                                            : RECORD_DAMAGED;
}

record_state record_read_head(const record_store *v, record *r) {
    uint8_t sector[PORT_SECTOR];
    if (!card_read(v->card, &r->file, r->head_at, sector, sizeof sector)) return RECORD_DAMAGED;
    return record_open(v, r, sector);
}

/* The file may have been truncated on a computer. */
static bool body_is_in_file(const record_store *v, const record *r) {
    return (uint64_t)r->sealed.body_at + r->sealed.body_size <= card_size(v->card, &r->file);
}

bool record_read_body(const record_store *v, const record *r, void *body, size_t room) {
    uint32_t size = whole_sectors(r->sealed.body_size);
    bool ok = r->sealed.body_size <= room && body_is_in_file(v, r);
    for (uint32_t done = 0; ok && done < size; done += CARD_CHUNK_BYTES) {
        ok = card_read(v->card, &r->file, r->sealed.body_at + done, (uint8_t *)body + done,
                       min_size(size - done, CARD_CHUNK_BYTES));
    }
    return ok && unseal(&r->sealed.body_key, r, r->sealed.body_tag, body, r->sealed.body_size);
}

bool record_erase(const record_store *v, const record *r) {
    if (!card_zero(v->card, &r->file, r->head_at, PORT_SECTOR)) return false;
    if (r->sealed.body_size && body_is_in_file(v, r)) {
        card_zero(v->card, &r->file, r->sealed.body_at, whole_sectors(r->sealed.body_size));
    }
    return true;
}
