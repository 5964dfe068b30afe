#include "core/base/errors.h"
#include "core/data/limits.h"
#include "core/io/workbook.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <zip.h>

namespace coregulon {

namespace {

constexpr int kMostColumns = 16'384;

class ZipEntry : public QIODevice {
public:
    explicit ZipEntry(zip_file_t* file) : m_file(file, zip_fclose) { setOpenMode(ReadOnly | Unbuffered); }
    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 unpacked() const { return m_unpacked; }

protected:
    qint64 readData(char* data, qint64 size) override {
        const qint64 count = m_file && m_unpacked <= kMaxFileBytes ? zip_fread(m_file.get(), data, size) : -1;
        m_unpacked += std::max<qint64>(0, count);
        return count;
    }
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> m_file;
    qint64 m_unpacked = 0;
};

/// Whatever its namespace prefix.
QString attribute(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& each : xml.attributes())
        if (each.name() == name)
            return each.value().toString();
    return {};
}

/// The text of a plain or rich string, without its phonetic guides.
QString readString(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.hasError();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return text;
}

bool isDateFormat(int id, QString code) {
    static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|\\.)");
    static const QRegularExpression dateParts("[dy]|mmm", QRegularExpression::CaseInsensitiveOption);
    return (id >= 14 && id <= 17) || id == 22 || code.remove(literals).contains(dateParts);
}

int columnOf(QStringView reference) {
    int column = 0;
    for (const QChar letter : reference.left(3))
        if (letter >= 'A' && letter <= 'Z')
            column = column * 26 + (letter.unicode() - 'A' + 1);
    return column - 1;
}

class Xlsx {
public:
    explicit Xlsx(const Source& source)
        : m_source(source), m_zip(zip_open(source.path.toUtf8().constData(), ZIP_RDONLY, nullptr), zip_discard) {
        if (!m_zip)
            throwDamaged();
        if (sizeOf("xl/workbook.xml") < 0)
            throw InputError(source.name(), 0,
                             "this archive is not an Excel workbook. Unpack it, or save the table as .xlsx or CSV.");
        QHash<QString, QString> parts;
        visit("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QString part = QDir::cleanPath(QDir("/xl").filePath(attribute(xml, u"Target"))).mid(1);
            parts[attribute(xml, u"Id")] = part;
            m_partOfType[attribute(xml, u"Type").section('/', -1)] = part;
        });
        visit("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"sheet" && !attribute(xml, u"state").contains("hidden", Qt::CaseInsensitive)) {
                m_sheets << attribute(xml, u"name");
                m_sheetParts << parts.value(attribute(xml, u"id"));
            } else if (const QString flag = attribute(xml, u"date1904"); flag == "1" || flag == "true") {
                m_dayZero = QDate(1904, 1, 1);
            }
        });
    }

    [[nodiscard]] const QStringList& sheets() const { return m_sheets; }

    void read(int sheet, JobControl& job, const RowSink& take) {
        readStringsAndStyles();
        const QString part = m_sheetParts.value(sheet);
        job.beginPhase("Reading " + m_source.name(), sizeOf(part));
        int line = 0;
        qint64 reported = 0;
        std::vector<std::string> cells;
        visit(part, [&](QXmlStreamReader& xml) {
            if (xml.name() != u"row")
                return;
            line = std::max(line + 1, attribute(xml, u"r").toInt());
            cells.clear();
            while (xml.readNextStartElement())
                readCell(xml, line, cells);
            m_stopped = !xml.hasError() && !deliverCells(cells, line, take);
            const qint64 unpacked = static_cast<ZipEntry*>(xml.device())->unpacked();
            job.advance(unpacked - std::exchange(reported, unpacked));
        });
    }

private:
    [[noreturn]] void throwDamaged() const {
        throw InputError(m_source.name(), 0, "the workbook is truncated or damaged. Save or download it again.");
    }

    [[nodiscard]] qint64 sizeOf(const QString& part) const {
        zip_stat_t status{};
        return zip_stat(m_zip.get(), part.toUtf8().constData(), ZIP_FL_NOCASE, &status) == 0 ? qint64(status.size) : -1;
    }

    void visit(const QString& part, const std::function<void(QXmlStreamReader&)>& onElement) {
        if (sizeOf(part) > kMaxFileBytes)
            throw InputError(m_source.name(), 0, "the workbook unpacks to more than the limit of 4 GB.");
        ZipEntry entry(zip_fopen(m_zip.get(), part.toUtf8().constData(), ZIP_FL_NOCASE));
        QXmlStreamReader xml(&entry);
        while (!xml.atEnd() && !m_stopped)
            if (xml.readNext() == QXmlStreamReader::StartElement)
                onElement(xml);
        if (xml.hasError())
            throwDamaged();
    }

    void readStringsAndStyles() {
        if (const QString part = m_partOfType.value("sharedStrings"); sizeOf(part) > 0) {
            visit(part, [&](QXmlStreamReader& xml) {
                if (xml.name() == u"si")
                    m_strings.emplace_back(readString(xml).toUtf8().constData());
            });
        }
        if (const QString part = m_partOfType.value("styles"); sizeOf(part) > 0) {
            QHash<int, QString> codes;
            visit(part, [&](QXmlStreamReader& xml) {
                if (xml.name() == u"numFmt")
                    codes[attribute(xml, u"numFmtId").toInt()] = attribute(xml, u"formatCode");
                if (xml.name() != u"cellXfs")
                    return;
                for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
                    const int id = attribute(xml, u"numFmtId").toInt();
                    m_isDateStyle << isDateFormat(id, codes.value(id));
                }
            });
        }
    }

    void readCell(QXmlStreamReader& xml, int line, std::vector<std::string>& cells) const {
        const QXmlStreamAttributes attributes = xml.attributes();
        const int column = std::max(int(cells.size()), columnOf(attributes.value(QLatin1String("r"))));
        const QString type = attributes.value(QLatin1String("t")).toString();
        const bool isDate = m_isDateStyle.value(attributes.value(QLatin1String("s")).toInt());
        QString value;
        bool isFormula = false;
        while (xml.readNextStartElement()) {
            isFormula = isFormula || xml.name() == u"f";
            if (xml.name() == u"v")
                value = xml.readElementText();
            else if (xml.name() == u"is")
                value = readString(xml);
            else
                xml.skipCurrentElement();
        }
        if (value.isEmpty() && isFormula && type != "str")
            throw InputError(m_source.name(), line,
                             "a formula has no saved result. Open the workbook in Excel and save it again.");
        if (value.isEmpty())
            return;
        if (column >= kMostColumns || (type == "s" && value.toULongLong() >= m_strings.size()))
            throwDamaged();
        cells.resize(column);
        if (type == "s")
            cells.push_back(m_strings[value.toULongLong()]);
        else if (type == "b")
            cells.emplace_back(value == "1" ? "TRUE" : "FALSE");
        else if (type == "d")
            cells.push_back(dateCell(QDate::fromString(value.left(10), Qt::ISODate)));
        else if (isDate && (type.isEmpty() || type == "n"))
            cells.push_back(dateCell(m_dayZero.addDays(qint64(std::clamp(value.toDouble(), 0.0, 3e6)))));
        else
            cells.emplace_back(value.toUtf8().constData());
    }

    const Source& m_source;
    std::unique_ptr<zip_t, void (*)(zip_t*)> m_zip;
    QStringList m_sheets;
    QStringList m_sheetParts;
    QHash<QString, QString> m_partOfType;
    std::vector<std::string> m_strings;
    QList<bool> m_isDateStyle;
    QDate m_dayZero{1899, 12, 30};
    bool m_stopped = false;
};

} // namespace

QStringList xlsxSheets(const Source& source) {
    return Xlsx(source).sheets();
}

void readXlsx(const Source& source, int sheet, JobControl& job, const RowSink& take) {
    Xlsx(source).read(sheet, job, take);
}

} // namespace coregulon
