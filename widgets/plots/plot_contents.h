#pragma once

#include "core/explore/profile_summary.h"
#include "core/project/project_schema.h"

#include <qcustomplot.h>

namespace coregulon {

/// A plot's data on their way into a figure's panel, or back. A plot lists its fields once, for both directions, and
/// the names are part of the project format.
class PlotContents {
public:
    PlotContents() = default;
    explicit PlotContents(const QByteArray& bytes) : m_map(cbor::parse(qUncompress(bytes)).toMap()), m_isReading(true) {
        require(!m_map.isEmpty());
    }

    template <class Value>
    void operator()(const char* name, Value& value) {
        if (!m_isReading)
            m_map[QLatin1String(name)] = cbor::encode(value);
        else if (m_map.contains(QLatin1String(name)))
            cbor::decode(m_map.value(QLatin1String(name)), value);
    }

    /// Writing must leave the plot as it is.
    [[nodiscard]] bool isReading() const { return m_isReading; }
    /// What must hold of the contents for the plot to draw them.
    void require(bool condition) const { cbor::require(condition || !m_isReading); }
    [[nodiscard]] QByteArray bytes() const { return qCompress(QCborValue(m_map).toCbor(), 1); }

private:
    QCborMap m_map;
    bool m_isReading = false;
};

template <>
struct cbor::Fields<QCPRange> {
    static void list(QCPRange& value, auto& field) {
        field("lower", value.lower);
        field("upper", value.upper);
    }
};

template <>
struct cbor::Fields<QPointF> {
    static void list(QPointF& value, auto& field) {
        field("x", value.rx());
        field("y", value.ry());
    }
};

template <>
struct cbor::Fields<ProfileBand> {
    static void list(ProfileBand& value, auto& field) {
        field("low", value.low);
        field("middle", value.middle);
        field("high", value.high);
    }
};

} // namespace coregulon
