/* An encrypted and authenticated ("sealed") record on the card: a head of one sector, and a body.
 * The body has its own key, which only the head holds, so erasing that one sector makes the whole
 * record unreadable. */
#ifndef LOCI_RECORD_H
#define LOCI_RECORD_H

#include "card.h"
#include "identity.h"

#define TAG_BYTES 16
#define LABEL_BYTES 40

/* Where records are stored, and the key and the source of nonces that seal them. */
typedef struct {
    card *card;
    identity *identity;
    const secret_key *key;
} record_store;

typedef struct {
    file_name file;
    uint32_t head_at;
    uint8_t nonce[NONCE_BYTES];
    struct {
        secret_key body_key;
        uint8_t body_tag[TAG_BYTES];
        uint32_t body_at, body_size;
        uint8_t label[LABEL_BYTES]; /* the caller's metadata, such as a frame's stamp */
    } sealed;
} record;

typedef enum { RECORD_FOUND, RECORD_NONE, RECORD_DAMAGED } record_state;

/* Needs file, head_at, body_at, body_size and label. Durable on return. */
bool record_write(const record_store *v, record *r, const void *body);
/* These two need file and head_at, and fill in the rest. */
record_state record_open(const record_store *v, record *r, const uint8_t sector[PORT_SECTOR]);
record_state record_read_head(const record_store *v, record *r);
/* `room` must be a multiple of the sector size. */
bool record_read_body(const record_store *v, const record *r, void *body, size_t room);
bool record_erase(const record_store *v, const record *r);

#endif
