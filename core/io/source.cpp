#include "core/io/source.h"

#include "core/base/errors.h"
#include "core/data/limits.h"

#include <QFile>
#include <QFileInfo>
#include <QStringConverter>
#include <QTextStream>

#include <zlib.h>

namespace coregulon {

namespace {

/// zlib passes a file that is not gzipped through unchanged, so every text file is read this way.
class UnpackingDevice : public QIODevice {
public:
    explicit UnpackingDevice(const QString& path)
#ifdef Q_OS_WIN
        : m_file(gzopen_w(reinterpret_cast<const wchar_t*>(path.utf16()), "rb"), gzclose)
#else
        : m_file(gzopen(QFile::encodeName(path).constData(), "rb"), gzclose)
#endif
    {
        if (m_file)
            gzbuffer(m_file.get(), 1 << 17);
        setOpenMode(ReadOnly | Unbuffered);
    }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 packedPosition() const { return gzoffset(m_file.get()); }

    void throwIfFailed(const QString& name) const {
        if (!m_file)
            throw InputError(name, 0, "the file cannot be opened. Check that no other program has locked it.");
        // A truncated archive ends like a whole one unless zlib is asked.
        int status = Z_OK;
        gzerror(m_file.get(), &status);
        if (status == Z_ERRNO)
            throw InputError(name, 0, "the file cannot be read. Check the disk, or copy the file again.");
        if (status != Z_OK)
            throw InputError(name, 0, "the compressed file is truncated or damaged. Download or copy it again.");
        if (m_unpacked > kMaxFileBytes)
            throw InputError(name, 0, "the file unpacks to more than the limit of 4 GB.");
    }

protected:
    qint64 readData(char* data, qint64 size) override {
        const int count = gzread(m_file.get(), data, unsigned(size));
        m_unpacked += std::max(0, count);
        return count;
    }
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    std::unique_ptr<gzFile_s, int (*)(gzFile)> m_file;
    qint64 m_unpacked = 0;
};

class LineEnds {
public:
    std::string_view unify(QByteArray& piece) {
        if (!m_afterReturn && !piece.contains('\r'))
            return {piece.constData(), size_t(piece.size())};
        char* const begin = piece.data();
        char* out = begin;
        for (const char byte : std::as_const(piece)) {
            if (byte != '\n' || !m_afterReturn)
                *out++ = byte == '\r' ? '\n' : byte;
            m_afterReturn = byte == '\r';
        }
        return {begin, out};
    }

private:
    bool m_afterReturn = false;
};

} // namespace

QString Source::name() const {
    return path.isEmpty() ? "Pasted text" : QFileInfo(path).fileName();
}

Container containerOf(const Source& source) {
    if (source.path.isEmpty())
        return Container::Text;
    const QFileInfo info(source.path);
    if (!info.exists())
        throw InputError(source.path, 0, "there is no such file.");
    if (!info.isFile())
        throw InputError(source.path, 0, "this is not a file. Choose a saved table or list.");
    QFile file(source.path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(source.name(), 0, "the file cannot be opened: " + file.errorString());
    if (file.size() > kMaxFileBytes)
        throw InputError(source.name(), 0, "the file is larger than the limit of 4 GB.");
    const QByteArray start = file.read(8);
    if (start.isEmpty())
        throw InputError(source.name(), 0, "the file is empty.");
    if (start.startsWith("%PDF"))
        throw InputError(source.name(), 0, "this is a PDF. Use the table itself, as an Excel, CSV or text file.");
    if (start.startsWith("PK\x03\x04"))
        return Container::Xlsx;
    return start.startsWith("\xD0\xCF\x11\xE0") ? Container::Xls : Container::Text;
}

void readText(const Source& source, JobControl& job, const std::function<bool(std::string_view)>& take) {
    LineEnds lineEnds;
    if (source.path.isEmpty()) {
        QByteArray text = source.pasted.toUtf8();
        take(lineEnds.unify(text));
        return;
    }
    UnpackingDevice device(source.path);
    device.throwIfFailed(source.name());
    job.beginPhase("Reading " + source.name(), QFileInfo(source.path).size());
    QTextStream stream(&device);
    if (source.encoding == Encoding::Western)
        stream.setEncoding(QStringConverter::Latin1);
    // The encoder keeps its state, so a character may straddle two pieces.
    QStringEncoder encoder(QStringConverter::Utf8);
    for (qint64 position = 0;;) {
        QByteArray piece = encoder(stream.read(1 << 16));
        device.throwIfFailed(source.name());
        if (piece.contains('\0'))
            throw InputError(source.name(), 0, "this is not a text file. Save the table as Excel, CSV or text.");
        if (piece.isEmpty() || !take(lineEnds.unify(piece)))
            return;
        job.advance(device.packedPosition() - position);
        position = device.packedPosition();
    }
}

void readLines(const Source& source, JobControl& job, const std::function<bool(std::string_view, int)>& take) {
    std::string unfinished;
    int number = 0;
    bool wanted = true;
    readText(source, job, [&](std::string_view piece) {
        for (size_t end = piece.find('\n'); wanted && end != std::string_view::npos; end = piece.find('\n')) {
            unfinished += piece.substr(0, end);
            wanted = take(unfinished, ++number);
            unfinished.clear();
            piece.remove_prefix(end + 1);
        }
        unfinished += piece;
        if (wanted && unfinished.size() > kLongestLineBytes)
            throw InputError(source.name(), number + 1, "this line never ends. Is this the right file?");
        return wanted;
    });
    if (wanted && !unfinished.empty())
        take(unfinished, ++number);
}

} // namespace coregulon
