#include "cli/language.h"

const char *translate(const char *text) {
    return text;
}

sentence sentence_of(const fewest_message *message) {
    sentence result;
    fewest_message_translate(message, translate(message->pattern), result.text, sizeof result.text);
    return result;
}
