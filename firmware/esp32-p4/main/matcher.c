/* MultiNet7, which picks the phrase that was spoken from a closed list. */
#include <string.h>
#include <sys/param.h>

#include "board.h"
#include "esp_log.h"
#include "esp_mn_iface.h"
#include "esp_mn_models.h"
#include "esp_mn_speech_commands.h"
#include "esp_partition.h"
#include "loci/port.h"
#include "model_path.h"

#define PARTITION "model"
#define MOST_MODELS 16
#define LONGEST_QUESTION_MS 32000
/* MultiNet decides only once a phrase has been followed by a pause. */
#define TRAILING_SILENCE_SAMPLES PORT_SAMPLE_RATE

typedef struct {
    port_phrase phrases[PORT_PHRASES];
    size_t count;
} phrase_list;

typedef struct {
    int id; /* 0 for none */
    int confidence_percent;
} match;

static const char TAG[] = "matcher";
static TaskHandle_t task;

static SemaphoreHandle_t lock; /* guards the variables below */
static phrase_list *wanted;
static bool phrases_changed;
static const int16_t *question;
static size_t question_samples;
static atomic_uint asked;
static unsigned answered;
static match answer;

/* The matcher's task alone uses these. */
static phrase_list *loaded;
static const esp_mn_iface_t *multinet;
static model_iface_data_t *model;
static int16_t *chunk;
static size_t chunk_samples;

/* ESP-SR does not validate the model partition, not even the number of models in it. */
static bool model_was_flashed(void)
{
    const esp_partition_t *partition =
        esp_partition_find_first(ESP_PARTITION_TYPE_DATA, ESP_PARTITION_SUBTYPE_ANY, PARTITION);
    uint32_t models = 0;
    return partition != NULL &&
           esp_partition_read(partition, 0, &models, sizeof models) == ESP_OK && models >= 1 &&
           models <= MOST_MODELS;
}

static void open_model(void)
{
    board_lock_flash();
    srmodel_list_t *models = model_was_flashed() ? esp_srmodel_init(PARTITION) : NULL;
    char *name = models ? esp_srmodel_filter(models, ESP_MN_PREFIX, ESP_MN_ENGLISH) : NULL;
    multinet = name ? esp_mn_handle_from_name(name) : NULL;
    model = multinet ? multinet->create(name, LONGEST_QUESTION_MS) : NULL;
    board_unlock_flash();
    if (model == NULL) {
        ESP_LOGE(TAG, "There is no speech model, so no offline answers. Flash the whole image");
        return;
    }
    chunk_samples = (size_t)multinet->get_samp_chunksize(model);
    chunk = board_allocate(chunk_samples * sizeof *chunk);
}

static void load_phrases(void)
{
    esp_mn_commands_clear();
    size_t added = 0;
    for (size_t i = 0; i < loaded->count; i++) {
        board_lock_flash();
        added += esp_mn_commands_add(loaded->phrases[i].id, loaded->phrases[i].text) == ESP_OK;
        board_unlock_flash();
        vTaskDelay(1);
    }
    if (added == 0) {
        loaded->count = 0;
        return;
    }
    board_lock_flash();
    const esp_mn_error_t *refused = esp_mn_commands_update();
    board_unlock_flash();
    ESP_LOGI(TAG, "MultiNet took %d of %d phrases", (int)added - (refused ? refused->num : 0),
             (int)loaded->count);
}

static match listen_to(const int16_t *samples, size_t count, unsigned number)
{
    match found = {0};
    for (size_t at = 0; at < count + TRAILING_SILENCE_SAMPLES && !found.id && number == asked;
         at += chunk_samples) {
        memset(chunk, 0, chunk_samples * sizeof *chunk);
        if (at < count) {
            memcpy(chunk, samples + at, MIN(chunk_samples, count - at) * sizeof *chunk);
        }
        board_lock_flash();
        if (at == 0) {
            multinet->clean(model);
        }
        if (multinet->detect(model, chunk) == ESP_MN_STATE_DETECTED) {
            const esp_mn_results_t *results = multinet->get_results(model);
            if (results->num > 0) {
                found = (match){results->command_id[0], (int)(results->prob[0] * 100)};
            }
        }
        board_unlock_flash();
        vTaskDelay(1); /* The watchdog also expects the idle task to run. */
    }
    return found;
}

static void run_matcher(void *unused)
{
    (void)unused;
    open_model();
    for (;;) {
        ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
        xSemaphoreTake(lock, portMAX_DELAY);
        const bool reload = phrases_changed;
        phrases_changed = false;
        if (reload) {
            *loaded = *wanted;
        }
        const unsigned number = asked;
        const int16_t *samples = number != answered ? question : NULL;
        const size_t count = question_samples;
        xSemaphoreGive(lock);

        if (model != NULL && reload) {
            load_phrases();
        }
        const bool can_match = model != NULL && loaded->count > 0;
        const match found = samples && can_match ? listen_to(samples, count, number) : (match){0};

        xSemaphoreTake(lock, portMAX_DELAY);
        if (number != answered) {
            answer = found;
            answered = number;
        }
        xSemaphoreGive(lock);
    }
}

void board_start_matcher(void)
{
    /* Its log would print the phrases, which name the wearer's belongings. */
    esp_log_level_set("MN_COMMAND", ESP_LOG_NONE);
    lock = board_new_lock();
    wanted = board_allocate(sizeof *wanted);
    loaded = board_allocate(sizeof *loaded);
    task = board_start_task(TASK_MATCHER, run_matcher, NULL);
}

void port_matcher_load(const port_phrase *phrases, size_t count)
{
    xSemaphoreTake(lock, portMAX_DELAY);
    memset(wanted, 0, sizeof *wanted);
    wanted->count = MIN(count, PORT_PHRASES);
    for (size_t i = 0; i < wanted->count; i++) {
        wanted->phrases[i] = phrases[i];
    }
    phrases_changed = true;
    xSemaphoreGive(lock);
    xTaskNotifyGive(task);
}

void port_matcher_start(const int16_t *samples, size_t count)
{
    xSemaphoreTake(lock, portMAX_DELAY);
    question = samples;
    question_samples = count;
    asked++;
    xSemaphoreGive(lock);
    xTaskNotifyGive(task);
}

port_match_state port_matcher_poll(int *id, int *confidence_percent)
{
    xSemaphoreTake(lock, portMAX_DELAY);
    const bool busy = answered != asked;
    const match found = answer;
    xSemaphoreGive(lock);
    if (busy) {
        return PORT_MATCH_BUSY;
    }
    *id = found.id;
    *confidence_percent = found.confidence_percent;
    return found.id > 0 ? PORT_MATCH_FOUND : PORT_MATCH_NONE;
}
