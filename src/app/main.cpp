#include <starwake/app/commands.hpp>

#ifdef _WIN32

#include <windows.h>

#include <starwake/platform/storage.hpp>

/// Only the wide entry point gets every character of its arguments.
int wmain(int argc, wchar_t** wide) {
    // Started from Explorer, the program is alone in a console that nobody asked for.
    if (DWORD process = 0; argc == 1 && GetConsoleProcessList(&process, 1) == 1) FreeConsole();
    std::vector<std::string> arguments;
    std::vector<const char*> argv;
    for (int i = 0; i < argc; ++i) arguments.push_back(starwake::platform::to_utf8(wide[i]));
    for (const std::string& argument : arguments) argv.push_back(argument.c_str());
    return starwake::app::run_command_line(argc, argv.data());
}

#else

int main(int argc, char** argv) {
    return starwake::app::run_command_line(argc, argv);
}

#endif
