// A record is a line that names the format, then numbers of four bytes with the lowest first. Text is its
// length plus one and then its bytes; a length of 0 stands for none.

#include "journal_record.hpp"

#include <starwake/load/file_names.hpp>

#include "mod_store.hpp"

namespace starwake::editor::document {
namespace {

constexpr std::string_view record_format = "Starwake unsaved file 1\n";

struct RecordWriter {
    std::string bytes{record_format};

    void number(std::size_t value) {
        for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(value >> shift);
    }
    void text(const std::string* value) {
        number(value != nullptr ? value->size() + 1 : 0);
        if (value != nullptr) bytes += *value;
    }
    void image(const WallImage& image) {
        text(image.source().get());
        number(image.width());
        number(image.height());
        for (int y = 0; y < image.height(); ++y) {
            image.pixels().for_each_run(y, 0, image.width(), [&](int /*begin*/, int end, Wall wall) {
                number(end * 4 + static_cast<int>(wall));
            });
        }
    }
};

struct RecordReader {
    std::string_view rest;

    static void require(bool holds) {
        if (!holds) throw UserError{"the record is damaged"};
    }
    std::string_view take(std::size_t count) {
        require(count <= rest.size());
        return std::exchange(rest, rest.substr(count)).substr(0, count);
    }
    int number() {
        std::uint32_t value = 0;
        for (const char byte : take(4))
            value = value >> 8U | std::uint32_t{static_cast<unsigned char>(byte)} << 24U;
        require(value >> 31U == 0);
        return static_cast<int>(value);
    }
    SharedBytes text() {
        const int length = number();
        return length == 0 ? nullptr : share(std::string{take(length - 1)});
    }
    std::string name() { return std::string{take(number() - 1)}; }
    WallImage image(WallImage::Use use, const load::ImageDecoder& decoder) {
        const SharedBytes source = text();
        const int width = number(), height = number();
        WallImage image = source ? WallImage{source, use, decoder} : WallImage{width, height, use};
        require(image.width() == width);
        image.resize(height);
        std::vector<WallImage::Span> spans;
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; x = spans.back().end) {
                const int run = number();
                spans.push_back({y, x, run / 4, static_cast<Wall>(run % 4)});
            }
        }
        image.paint(spans);
        return image;
    }
};

}  // namespace

std::string encode_record(const JournalRecord& record) {
    RecordWriter writer;
    writer.number(static_cast<std::size_t>(record.file.kind));
    writer.number(record.conflict ? 1 : 0);
    for (const std::string* text :
         {&record.file.id, &record.contents.name, record.base.get(), record.contents.bytes.get()})
        writer.text(text);
    if (record.contents.painted) writer.image(*record.contents.painted);
    return std::move(writer.bytes);
}

std::optional<JournalRecord> decode_record(std::string_view bytes, const load::ImageDecoder& decoder) {
    try {
        RecordReader reader{bytes};
        RecordReader::require(reader.take(record_format.size()) == record_format);
        const int kind = reader.number();
        RecordReader::require(kind < static_cast<int>(load::kind_count));
        JournalRecord record{.conflict = reader.number() != 0};
        record.file = {static_cast<load::Kind>(kind), reader.name()};
        Contents& contents = record.contents;
        contents.name = reader.name();
        record.base = reader.text();
        contents.bytes = reader.text();
        if (record.file.kind == load::Kind::walls && contents.exists() && !contents.bytes)
            contents.painted = std::make_shared<const WallImage>(reader.image(use_of(record.file), decoder));
        RecordReader::require(reader.rest.empty() &&
                              contents.exists() == (contents.bytes || contents.painted));
        RecordReader::require(!contents.exists() || is_name_of(record.file, contents.name));
        return record;
    } catch (const UserError&) {
        return std::nullopt;
    }
}

}  // namespace starwake::editor::document
