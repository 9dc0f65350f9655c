#include "input/syntax/json_tokens.h"

#include <string.h>

static size_t string_length(const char *text)
{
    size_t length = 1;
    while (text[length] && text[length] != '"')
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    return text[length] ? length + 1 : length;
}

Span json_tokens_next(JsonTokens *tokens)
{
    const char *text = tokens->source->text;
    for (; text[tokens->at] && strchr(" \t\n,:]}", text[tokens->at]); tokens->at++)
        tokens->depth -= text[tokens->at] == ']' || text[tokens->at] == '}';

    const char *token = text + tokens->at;
    const bool opens = *token == '{' || *token == '[';
    const size_t length = opens ? 1 : *token == '"' ? string_length(token) : strcspn(token, " \t\n,:]}");
    const Span span = {tokens->at, length};
    tokens->depth += opens;
    tokens->at += length;
    tokens->count++;
    return span;
}

Span json_tokens_seek(JsonTokens *tokens, size_t number)
{
    while (tokens->count < number)
        json_tokens_next(tokens);
    return json_tokens_next(tokens);
}
