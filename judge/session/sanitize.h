/* A second build of a C or C++ program, which finds memory errors that an answer may hide. */
#ifndef JUDGE_SESSION_SANITIZE_H
#define JUDGE_SESSION_SANITIZE_H

#include "judge/session/session.h"

/* Runs it on the board of a failure, or else on the first cases, and warns of the first error. */
void session_sanitize(session *trial);

#endif
