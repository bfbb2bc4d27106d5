// A program may print the library's types in its own way, in any of the usual forms.

#include <sstream>

#include <starwake/collision.hpp>

namespace starwake {

std::ostream& operator<<(std::ostream& out, Fixed value) {
    return out << "raw " << value.raw();
}

std::ostream& operator<<(std::ostream& out, const std::optional<Contact>& /*contact*/) {
    return out << " contact";
}

template <class Char, class Traits>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out, const Box& /*box*/) {
    return out << " box";
}

}  // namespace starwake

using namespace starwake;

std::ostream& operator<<(std::ostream& out, const Circle& /*circle*/) {
    return out << " circle";
}

template <class T>
std::ostream& operator<<(std::ostream& out, const std::optional<T>& /*value*/) {
    return out << " optional";
}

std::string to_string(Vec2 /*v*/) {
    return " vector ";
}

// An exception is a failure of this test, and ending the program says so.
int main() {  // NOLINT(bugprone-exception-escape)
    std::ostringstream out;
    out << Fixed{1} << std::optional<Contact>{} << Box{} << Circle{} << std::optional<Vec2>{}
        << to_string(Vec2{}) << Vec2{1, 2};
    return out.str() == "raw 65536 contact box circle optional vector {1, 2}" ? 0 : 1;
}
