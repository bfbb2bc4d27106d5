#include <starwake/app/commands.hpp>
#include <starwake/platform/allocator.hpp>

#ifdef _WIN32

#include <starwake/platform/storage.hpp>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

namespace {

/// Started from Explorer, the program is alone in a console that nobody asked for.
bool is_double_clicked(int argc) {
    DWORD process = 0;
    return argc == 1 && GetConsoleProcessList(&process, 1) == 1;
}

/// Closes the console, and shows in a message box what a failure would have printed there.
int run_without_console(const char* const* argv) {
    FreeConsole();
    const std::filesystem::path log = std::filesystem::temp_directory_path() /
                                      ("starwake-" + std::to_string(GetCurrentProcessId()) + ".log");
    const bool logged = _wfreopen(log.c_str(), L"w+bD", stderr) != nullptr;
    const int status = starwake::app::run_command_line(1, argv);
    if (status == 0 || !logged) return status;

    std::string cause(1500, '\0');
    std::rewind(stderr);
    cause.resize(std::fread(cause.data(), 1, cause.size(), stderr));
    cause += "\nIf you started Starwake from inside its zip, extract the whole zip first.";
    std::wstring text(cause.size(), L'\0');
    MultiByteToWideChar(CP_UTF8, 0, cause.data(), static_cast<int>(cause.size()), text.data(),
                        static_cast<int>(text.size()));
    MessageBoxW(nullptr, text.c_str(), L"Starwake", MB_ICONERROR);
    return status;
}

}  // namespace

/// Only the wide entry point gets every character of its arguments.
int wmain(int argc, wchar_t** wide) {
    starwake::platform::configure_allocator();
    std::vector<std::string> arguments;
    std::vector<const char*> argv;
    for (int i = 0; i < argc; ++i) arguments.push_back(starwake::to_utf8(wide[i]));
    for (const std::string& argument : arguments) argv.push_back(argument.c_str());
    if (is_double_clicked(argc)) return run_without_console(argv.data());
    // Output is the same bytes on every system.
    _setmode(_fileno(stdout), _O_BINARY);
    return starwake::app::run_command_line(argc, argv.data());
}

#else

#include <csignal>

int main(int argc, char** argv) {
    starwake::platform::configure_allocator();
    // At a limit on the size of files, standard output then fails as it does on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    return starwake::app::run_command_line(argc, argv);
}

#endif
