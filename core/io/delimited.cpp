#include "core/io/delimited.h"

#include "core/base/errors.h"
#include "core/data/limits.h"

#include <csv.h>

namespace coregulon {

namespace {

constexpr size_t kMostCellsInRow = 1'000'000;

class DelimitedReader {
public:
    DelimitedReader(const Source& source, Separator separator, const RowSink& take)
        : m_source(source), m_separator(characterOf(separator)), m_take(take) {
        // Not strict, which would refuse a description such as 5" UTR.
        csv_init(&m_parser, CSV_REPALL_NL);
        csv_set_delim(&m_parser, m_separator);
        csv_set_blk_size(&m_parser, 1 << 20);
    }
    ~DelimitedReader() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(DelimitedReader)

    bool parse(std::string_view piece) {
        m_bytesSinceRow += piece.size();
        csv_parse(&m_parser, piece.data(), piece.size(), onCell, onRow, this);
        if (m_failure)
            std::rethrow_exception(m_failure);
        if (m_wanted && (m_bytesSinceRow > kLongestLineBytes || m_ends.size() > kMostCellsInRow))
            throw InputError(m_source.name(), m_line,
                             "this line never ends. Look for a quote (\") that is not closed.");
        return m_wanted;
    }

    void finish() {
        if (!parse("\n"))
            return;
        // Only an open quote can have kept the last line end from ending its row.
        if (m_bytesSinceRow > 0)
            throwUnclosedQuote();
    }

private:
    [[noreturn]] void throwUnclosedQuote() const {
        throw InputError(m_source.name(), m_line, "a quote (\") opens here and is not closed. Close or remove it.");
    }

    static void onCell(void* text, size_t size, void* self) {
        auto& reader = *static_cast<DelimitedReader*>(self);
        // A run of spaces is one separator.
        if (size == 0 && reader.m_separator == ' ')
            return;
        if (size > 0)
            reader.m_text.append(static_cast<const char*>(text), size);
        reader.m_ends.push_back(reader.m_text.size());
    }

    static void onRow(int, void* self) {
        auto& reader = *static_cast<DelimitedReader*>(self);
        // An exception must not pass through the C library.
        try {
            reader.m_wanted = reader.m_wanted && reader.deliver();
        } catch (...) {
            reader.m_failure = std::current_exception();
            reader.m_wanted = false;
        }
        reader.m_text.clear();
        reader.m_ends.clear();
        reader.m_bytesSinceRow = 0;
    }

    bool deliver() {
        m_cells.clear();
        size_t start = 0;
        for (const size_t end : m_ends) {
            m_cells.emplace_back(m_text.data() + start, end - start);
            start = end;
        }
        int lines = 1;
        if (m_text.find('\n') != std::string::npos) {
            // A stray quote that a later one closes swallows whole rows; a real cell of several lines does not.
            for (const std::string_view cell : m_cells) {
                const auto breaks = std::ranges::count(cell, '\n');
                if (breaks > 0 &&
                    std::ranges::count(cell, m_separator) + 1 >= std::ptrdiff_t(std::max<size_t>(2, m_widest)) &&
                    m_widest > 1)
                    throwUnclosedQuote();
                lines += int(breaks);
            }
        }
        m_widest = std::max(m_widest, m_cells.size());
        return m_take({std::exchange(m_line, m_line + lines), m_cells});
    }

    const Source& m_source;
    char m_separator;
    const RowSink& m_take;
    csv_parser m_parser{};
    std::string m_text;
    std::vector<size_t> m_ends;
    std::vector<std::string_view> m_cells;
    size_t m_widest = 0;
    size_t m_bytesSinceRow = 0;
    int m_line = 1;
    bool m_wanted = true;
    std::exception_ptr m_failure;
};

} // namespace

char characterOf(Separator separator) {
    return std::string_view("\t\t,; |")[size_t(separator)];
}

void readDelimited(const Source& source, Separator separator, JobControl& job, const RowSink& take) {
    DelimitedReader reader(source, separator, take);
    readText(source, job, [&](std::string_view piece) { return reader.parse(piece); });
    reader.finish();
}

} // namespace coregulon
