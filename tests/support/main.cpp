#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

#include "support/paths.hpp"

int main(int argc, char** argv) {
    // This is the SKIP_RETURN_CODE of tests/CMakeLists.txt. Catch2 2 has no way to skip a case.
    constexpr int skipped = 77;
    // The programs that tests start speak English, whatever the machine does.
    unsetenv("LANG");
    unsetenv("LANGUAGE");
    Catch::Session session;
    // Catch2's own status counts the failures, so it could be mistaken for a skip.
    if (session.run(argc, argv) != 0) return 1;
    const bool only_corpus = session.configData().testsOrTags == std::vector<std::string>{"[corpus]"};
    return only_corpus && !starwake::test::corpora_folder() ? skipped : 0;
}
