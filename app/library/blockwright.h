/* libblockwright: the rules, solver and generator of Blockwright, for games.
 *
 * Arguments and results are UTF-8 JSON. Any thread may call, and several at once. Bad input gives
 * {"status": "invalid", "reason", "code"}. No function throws, prints or exits. The manual's page
 * "In your game" lists the options and the results. */
#ifndef BLOCKWRIGHT_H
#define BLOCKWRIGHT_H

#if defined(_WIN32) && defined(BLOCKWRIGHT_BUILDING)
#define BLOCKWRIGHT_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define BLOCKWRIGHT_API __attribute__((visibility("default")))
#else
#define BLOCKWRIGHT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming, modernize-*): this is C. */

/* Each of these returns text for blockwright_free. `level` is one level of a level file. `options` and
 * `moves` may be null. */
BLOCKWRIGHT_API char* blockwright_solve(const char* level, const char* options);
BLOCKWRIGHT_API char* blockwright_play(const char* level, const char* moves);
BLOCKWRIGHT_API char* blockwright_generate(const char* options);
BLOCKWRIGHT_API void blockwright_free(char* result);

/* A token lets another thread end calls early; they then answer as at a time limit. Once cancelled, it stays
 * so. Free it only when no call is using it. Wherever one is taken, it may be null. */
typedef struct blockwright_token blockwright_token;

BLOCKWRIGHT_API blockwright_token* blockwright_token_new(void);
BLOCKWRIGHT_API void blockwright_cancel(blockwright_token* token);
BLOCKWRIGHT_API void blockwright_token_free(blockwright_token* token);
BLOCKWRIGHT_API char* blockwright_solve_with(const char* level, const char* options,
                                             blockwright_token* token);
BLOCKWRIGHT_API char* blockwright_generate_with(const char* options, blockwright_token* token);

/* NOLINTEND(readability-identifier-naming, modernize-*) */

#ifdef __cplusplus
}
#endif

#endif
