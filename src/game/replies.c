#include "game/replies.h"

#include "talk/tokens.h"

typedef struct Cursor {
    Tokens tokens;
    size_t at;
} Cursor;

/* One of the words, which have a space after each. */
static bool take_word(Cursor *cursor, const char *words)
{
    const Token *token = &cursor->tokens.items[cursor->at];
    if (token->kind != TOKEN_WORD && token->kind != TOKEN_MARK)
        return false;
    const size_t length = strlen(token->key);
    for (const char *word = words; *word; word = strchr(word, ' ') + 1) {
        if (strncmp(word, token->key, length) == 0 && word[length] == ' ') {
            cursor->at++;
            return true;
        }
    }
    return false;
}

static Id take_name(Cursor *cursor, Vocabulary vocabulary)
{
    take_word(cursor, "the a my our their ");
    if (cursor->at == cursor->tokens.count)
        return 0;
    const Mention *mention = mention_at(&cursor->tokens, cursor->at, vocabulary);
    if (mention->meanings.count != 1)
        return 0;
    cursor->at = mention->end;
    return mention->meanings.first->id;
}

static bool is_over(Cursor *cursor)
{
    take_word(cursor, ". ! ");
    return cursor->at == cursor->tokens.count;
}

/* Whether the rest is just what the question names: its one leader, or all its cards. */
static bool repeats_question(Cursor cursor, const Say *asked)
{
    for (const Arg *arg = asked->args; arg < asked->args + SAY_ARGS; arg++) {
        if ((arg->kind != ARG_ID && arg->kind != ARG_IDS) ||
            (arg->vocabulary != VOCABULARY_LEADER && arg->vocabulary != VOCABULARY_CARD))
            continue;
        List left = arg->kind == ARG_IDS ? arg->ids : (List){1, {(Id)arg->number}};
        while (left.count && list_remove(&left, take_name(&cursor, arg->vocabulary))) {
            take_word(&cursor, ", ");
            take_word(&cursor, "and ");
        }
        return !left.count && is_over(&cursor);
    }
    return false;
}

/* Keeping only some cards would leave a discard unsaid, so that is no reply. */
static Reply fate_in(Cursor cursor, const Wait *wait)
{
    const Question which = wait->subject.key.question;
    const bool keeps = take_word(&cursor, "keep keeps ");
    if ((!keeps && !take_word(&cursor, "kill kills ")) || !repeats_question(cursor, &wait->pending.say))
        return NO_REPLY;
    if (which == QUESTION_CAPTURE)
        return keeps ? REPLY_KEEP : REPLY_KILL;
    return which == QUESTION_DISCARD && keeps && wait->optional ? REPLY_PASS : NO_REPLY;
}

static bool ends_with(Cursor cursor, const char *words)
{
    return take_word(&cursor, words) && is_over(&cursor);
}

bool hear_reply(const char *text, const Waiting *waiting, Order *order, Arena *arena)
{
    Cursor cursor = {.tokens = tokens_of(text, arena)};
    const Faction named = (Faction)take_name(&cursor, VOCABULARY_FACTION);
    const Wait *wait = waiting->count == 1 ? waiting->items : NULL;
    const Faction who = named ? named : order->speaker ? order->speaker : wait ? wait->who : NO_FACTION;
    if (!who || (order->speaker && who != order->speaker))
        return false;
    take_word(&cursor, "i we im ");
    take_word(&cursor, "is are am will ");
    if (ends_with(cursor, "done finished ")) {
        *order = (Order){.speaker = who, .passes = true};
        return true;
    }
    Response response = {{ABOUT_OCCASION, {.who = who}, OCCASION_MOVEMENT}, .wish = WISH_WAIT};
    if (!ends_with(cursor, "wait waits waiting ")) {
        /* The question may name a secret, so no other player can try names against it. */
        const Reply fate = wait && wait->who == who ? fate_in(cursor, wait) : NO_REPLY;
        if (!fate)
            return false;
        response = (Response){wait->subject, .answer.word = fate};
    }
    responses_add(&order->responses, &response, arena);
    return true;
}
