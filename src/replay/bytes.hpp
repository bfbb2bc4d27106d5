#pragma once
// Little-endian values in a string of bytes.

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

#include <starwake/replay/replay.hpp>

namespace starwake::replay {

class ByteWriter {
public:
    template <std::integral T>
    void number(T value) {
        char little[sizeof(T)];
        for (std::size_t i = 0; i < sizeof(T); ++i) {
            little[i] = static_cast<char>(static_cast<std::uint64_t>(value) >> (8 * i));
        }
        bytes.append(little, sizeof(T));
    }

    void text(std::string_view value) {
        number(static_cast<std::uint32_t>(value.size()));
        bytes += value;
    }

    std::string bytes;
};

/// Throws BadReplay on reading past the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_{bytes} {}

    std::string_view take(std::size_t size) {
        if (size > rest_.size()) throw BadReplay{"this replay is cut off or damaged: it ends too soon"};
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }

    template <std::integral T>
    T number() {
        const std::string_view little = take(sizeof(T));
        std::uint64_t value = 0;
        for (std::size_t i = 0; i < sizeof(T); ++i) {
            value |= std::uint64_t{static_cast<unsigned char>(little[i])} << (8 * i);
        }
        return static_cast<T>(value);
    }

    template <std::integral T>
    T number_within(T least, T most, std::string_view what) {
        const T value = number<T>();
        if (value < least || value > most) {
            throw BadReplay{"this replay is damaged: its " + std::string{what} + " is " +
                            std::to_string(value) + ", outside " + std::to_string(least) + " to " +
                            std::to_string(most)};
        }
        return value;
    }

    std::string_view text() { return take(number<std::uint32_t>()); }
    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
};

}  // namespace starwake::replay
