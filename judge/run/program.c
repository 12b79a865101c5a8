#include "judge/run/program.h"

#include "judge/run/java_names.h"
#include "judge/run/source.h"
#include "language/language.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const run_limits BUILD_LIMITS = {60, (uint64_t)4 << 30};
static const char PLAIN[] = "program";
static const char SANITIZED[] = "sanitized";

static fewest_code find_tool(const char *const *names, toolchain_id language, file_path *path,
                             fewest_message *error) {
    for (const char *const *name = names; *name; name++)
        if (command_locate(*name, path)) return FEWEST_OK;
    return FAIL(error, FEWEST_BAD_ARGUMENT,
                "this program needs '%s', which was not found; install it (on Debian and Ubuntu: "
                "sudo apt install %s)",
                names[0], TOOLCHAINS[language].package);
}

/* A script gets a plain name, since one called queue.py would hide the module. */
static file_path place_of_copy(const program *subject) {
    file_path folder = program_folder(subject, "source");
    const char *name = path_name(subject->source_path);
    if (subject->language == TOOLCHAIN_JAVA)
        return path_join(folder.text, java_names_in(subject->source.bytes).file);
    if (subject->language == TOOLCHAIN_PYTHON) name = "Main.py";
    if (subject->language == TOOLCHAIN_JAVASCRIPT)
        name = strcmp(path_extension(name), ".mjs") == 0 ? "Main.mjs" : "Main.cjs";
    return path_join(folder.text, name);
}

static fewest_code copy_source(program *subject, fewest_message *error) {
    const char *path = subject->source_path;
    subject->language = toolchain_for(path);
    fewest_code code =
        source_read(path, subject->language == TOOLCHAIN_PYTHON, &subject->source, error);
    if (subject->language == TOOLCHAIN_NONE)
        return FAIL(error, FEWEST_BAD_ARGUMENT,
                    "'%s' does not end in .c, .cpp, .py, .java, .js or .rs; to run it as a "
                    "command, put '--' before it",
                    excerpt_of(path, strlen(path)).text);
    if (code != FEWEST_OK) return code;
    subject->copy = place_of_copy(subject);
    if (file_create(subject->copy.text, subject->source.bytes, subject->source.length))
        return FEWEST_OK;
    return FAIL(error, FEWEST_BAD_ARGUMENT, "cannot copy the source to the scratch folder: %s",
                reason_of_error(errno));
}

fewest_code program_open(program *subject, fewest_message *error) {
    file_path scratch;
    fewest_code code = scratch_create(&scratch, error);
    if (code != FEWEST_OK) return code;
    subject->scratch = scratch;
    if (subject->source_path) return copy_source(subject, error);
    subject->language = TOOLCHAIN_NONE;
    return command_adopt(&subject->run, subject->given_words, error);
}

typedef struct compilation {
    const program *subject;
    command_line line;
} compilation;

static bool run_compiler(const void *context, worker *self, size_t index, void *result) {
    (void)index;
    const compilation *job = context;
    run_request request = {job->line.words, "", BUILD_LIMITS, .is_tool = true};
    size_t length = 0;
    /* A compiler that is killed leaves its temporary files behind. */
    setenv("TMPDIR", job->subject->scratch.text, 1);
    worker_run(self, program_folder(job->subject, "source").text, request, result, &length);
    return false;
}

static void add_c_flags(const program *subject, const char *output, command_line *line) {
    file_path original = path_absolute(subject->source_path);
    command_add(line, "-iquote%.*s", (int)(path_name(original.text) - original.text),
                original.text);
    command_add(line, "-lm");
    if (subject->needs_newer_cpp) command_add(line, "-std=gnu++20");
    if (output != SANITIZED) return;
    command_add(line, "-O0"); /* an optimiser may drop the very access that is wrong */
    command_add(line, "-g");
    command_add(line, "-fsanitize=address,bounds");
    command_add(line, "-fno-sanitize-recover=all");
}

static fewest_code compile(program *subject, const char *output, pool_watcher watcher,
                           fewest_message *error) {
    const toolchain *tools = &TOOLCHAINS[subject->language];
    file_path compiler;
    fewest_code code = find_tool(tools->compilers, subject->language, &compiler, error);
    if (code != FEWEST_OK) return code;
    compilation job = {subject};
    command_add(&job.line, "%s", compiler.text);
    for (const char *const *flag = tools->flags; *flag; flag++) command_add(&job.line, "%s", *flag);
    const char *name = path_name(subject->copy.text);
    command_add(&job.line, "%s%s", strchr("-@", *name) ? "./" : "", name);
    if (toolchain_is_c_family(subject->language)) add_c_flags(subject, output, &job.line);
    if (toolchain_is_c_family(subject->language) || subject->language == TOOLCHAIN_RUST) {
        command_add(&job.line, "-o");
        command_add(&job.line, "../%s", output);
    }
    pool_work work = {1, 1, run_compiler, &job, sizeof subject->build, watcher};
    if (job.line.failed)
        code = FAIL_NO_MEMORY(error);
    else
        code = pool_collect(&work, &subject->build, error);
    command_free(&job.line);
    if (code != FEWEST_OK || !subject->build.start_error) return code;
    return FAIL(error, FEWEST_BAD_ARGUMENT, "cannot start '%s': %s", path_name(compiler.text),
                reason_of_error(subject->build.start_error));
}

static bool looks_like_cpp(const char *source) {
    return strstr(source, "using namespace") || strstr(source, "std::") ||
           strstr(source, "<iostream>") || strstr(source, "<cstdio>");
}

/* Tries C as C++17, and that as C++20. If all fail, the errors are those of the likeliest. */
static fewest_code compile_in_any_dialect(program *subject, pool_watcher watcher,
                                          fewest_message *error) {
    fewest_code code = compile(subject, PLAIN, watcher, error);
    if (code != FEWEST_OK || !subject->build.exit_code || !toolchain_is_c_family(subject->language))
        return code;
    run_result likeliest = subject->build;
    if (subject->language == TOOLCHAIN_C) {
        bool is_cpp = looks_like_cpp(subject->source.bytes);
        subject->language = TOOLCHAIN_CPP;
        code = compile(subject, PLAIN, watcher, error);
        if (code == FEWEST_BAD_ARGUMENT && !is_cpp) { /* C needs no C++ compiler to be wrong */
            subject->build = likeliest;
            return FEWEST_OK;
        }
        if (is_cpp) likeliest = subject->build;
        subject->is_misnamed_cpp = is_cpp || run_ended_well(&subject->build);
    }
    if (code != FEWEST_OK || !subject->build.exit_code) return code;
    subject->needs_newer_cpp = true;
    code = compile(subject, PLAIN, watcher, error);
    if (!run_ended_well(&subject->build)) subject->build = likeliest;
    return code;
}

/* Heaps may grow past the memory limit, so that a hungry program meets that and gets MLE. */
static unsigned long long heap_megabytes(uint64_t bytes) {
    return 3 * (bytes >> 20) + 256;
}

static fewest_code run_with_java(program *subject, uint64_t bytes, fewest_message *error) {
    static const char *const FLAGS[] = {
        "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmn16m", "-Xss256m",  "-Dfile.encoding=UTF-8",
        "-DONLINE_JUDGE=1", "-DBOJ=1",          "-cp",     "../source", NULL};
    file_path java;
    fewest_code code = find_tool((const char *[]){"java", NULL}, TOOLCHAIN_JAVA, &java, error);
    if (code != FEWEST_OK) return code;
    command_add(&subject->run, "%s", java.text);
    for (const char *const *flag = FLAGS; *flag; flag++) command_add(&subject->run, "%s", *flag);
    command_add(&subject->run, "-Xmx%llum", heap_megabytes(bytes));
    command_add(&subject->run, "%s", java_names_in(subject->source.bytes).main_class);
    return FEWEST_OK;
}

static fewest_code run_as_script(program *subject, uint64_t bytes, fewest_message *error) {
    const char *last_line = strrchr(subject->build.output.bytes, '\n');
    bool is_python = subject->language == TOOLCHAIN_PYTHON;
    file_path tool;
    fewest_code code = FEWEST_OK;
    if (!is_python || !last_line || !command_locate(last_line + 1, &tool))
        code = find_tool(TOOLCHAINS[subject->language].compilers, subject->language, &tool, error);
    if (code != FEWEST_OK) return code;
    command_add(&subject->run, "%s", tool.text);
    if (!is_python) {
        command_add(&subject->run, "--stack-size=16000");
        command_add(&subject->run, "--max-old-space-size=%llu", heap_megabytes(bytes));
    }
    command_add(&subject->run, "%s", subject->copy.text);
    return FEWEST_OK;
}

fewest_code program_build(program *subject, uint64_t bytes, pool_watcher watcher,
                          fewest_message *error) {
    if (subject->language == TOOLCHAIN_NONE) return FEWEST_OK;
    fewest_code code = compile_in_any_dialect(subject, watcher, error);
    if (code != FEWEST_OK || !run_ended_well(&subject->build)) return code;
    switch (subject->language) {
    case TOOLCHAIN_JAVA: code = run_with_java(subject, bytes, error); break;
    case TOOLCHAIN_PYTHON:
    case TOOLCHAIN_JAVASCRIPT: code = run_as_script(subject, bytes, error); break;
    default: command_add(&subject->run, "%s/%s", subject->scratch.text, PLAIN);
    }
    if (subject->run.failed) return FAIL_NO_MEMORY(error);
    return code;
}

fewest_code program_build_sanitized(program *subject, pool_watcher watcher, fewest_message *error) {
    fewest_code code = compile(subject, SANITIZED, watcher, error);
    if (code == FEWEST_OK && run_ended_well(&subject->build))
        command_add(&subject->sanitized, "%s/%s", subject->scratch.text, SANITIZED);
    if (subject->sanitized.failed) return FAIL_NO_MEMORY(error);
    return code;
}

file_path program_folder(const program *subject, const char *name) {
    file_path folder = path_join(subject->scratch.text, name);
    if (mkdir(folder.text, S_IRWXU) == 0 && subject->given_words)
        command_link_mentioned(subject->given_words, folder.text);
    return folder;
}

void program_close(program *subject) {
    if (*subject->scratch.text) scratch_remove(subject->scratch.text);
    free(subject->source.bytes);
    command_free(&subject->run);
    command_free(&subject->sanitized);
}
