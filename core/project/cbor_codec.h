#pragma once

#include "core/base/parameter.h"

#include <QCborArray>
#include <QCborMap>

#include <bit>
#include <cstring>
#include <memory>
#include <optional>

/// Turns values into CBOR and back. A struct takes part by listing its fields once, in a specialisation of Fields.
namespace coregulon::cbor {

static_assert(std::endian::native == std::endian::little, "Arrays of numbers are stored as they lie in memory.");

/// What is stored is not what the format describes.
class Malformed : public std::exception {};

inline void require(bool condition) {
    if (!condition)
        throw Malformed();
}

/// What Qt returns from bytes that it could only partly read is not safe to look into.
inline QCborValue parse(const QByteArray& bytes) {
    QCborParserError outcome;
    QCborValue value = QCborValue::fromCbor(bytes, &outcome);
    require(outcome.error == QCborError::NoError);
    return value;
}

/// `static void list(T&, auto& field)` calls `field(name, member)` for each member. With `packed`, a vector of them is
/// stored as one byte string, member after member.
template <class T>
struct Fields;

/// For a type whose stored form is not a list of fields: `encode` and `decode`.
template <class T>
struct Codec;

template <class T>
concept Number = std::is_arithmetic_v<T> || std::is_enum_v<T>;
template <class T>
concept Packed = Number<T> || Fields<T>::packed;

template <class T>
QCborValue encode(const T& value) {
    return Codec<T>::encode(value);
}

template <class T>
void decode(const QCborValue& stored, T& value) {
    Codec<T>::decode(stored, value);
}

/// One list of fields serves both directions, and writing does not change them.
template <class T>
T& listable(const T& value) {
    return const_cast<T&>(value); // NOLINT(*-const-cast)
}

template <class T>
struct Codec {
    static QCborValue encode(const T& value) {
        QCborMap map;
        const auto field = [&](const char* name, const auto& member) {
            map[QLatin1String(name)] = cbor::encode(member);
        };
        Fields<T>::list(listable(value), field);
        return map;
    }
    static void decode(const QCborValue& stored, T& value) {
        require(stored.isMap());
        // A field that an earlier format lacks keeps its default.
        const auto field = [&](const char* name, auto& member) {
            if (const QCborValue part = stored[QLatin1String(name)]; !part.isUndefined())
                cbor::decode(part, member);
        };
        Fields<T>::list(value, field);
    }
};

template <Number T>
struct Codec<T> {
    static QCborValue encode(T value) {
        if constexpr (std::is_floating_point_v<T> || std::is_same_v<T, bool>)
            return value;
        else
            return qint64(value);
    }
    static void decode(const QCborValue& stored, T& value) {
        require(stored.isInteger() || (std::is_floating_point_v<T> ? stored.isDouble() : stored.isBool()));
        if constexpr (std::is_floating_point_v<T>)
            value = stored.toDouble();
        else
            value = T(stored.isBool() ? qint64(stored.toBool()) : stored.toInteger());
    }
};

/// Settings are stored by the names and texts of their parameters, so one that a file lacks keeps its default.
template <class T>
    requires requires(T settings) { settings.parameters(); }
struct Codec<T> {
    static QCborValue encode(T settings) {
        QCborMap map;
        for (const Parameter& parameter : settings.parameters())
            map[parameter.description.name] = parameter.text();
        return map;
    }
    static void decode(const QCborValue& stored, T& settings) {
        require(stored.isMap());
        for (const Parameter& parameter : settings.parameters())
            if (const QCborValue text = stored[parameter.description.name]; text.isString())
                require(parameter.parse(text.toString()));
    }
};

template <>
struct Codec<QString> {
    static QCborValue encode(const QString& text) { return text; }
    static void decode(const QCborValue& stored, QString& text) {
        require(stored.isString());
        text = stored.toString();
    }
};

template <>
struct Codec<QByteArray> {
    static QCborValue encode(const QByteArray& bytes) { return bytes; }
    static void decode(const QCborValue& stored, QByteArray& bytes) {
        require(stored.isByteArray());
        bytes = stored.toByteArray();
    }
};

template <class List>
struct ListCodec {
    static QCborValue encode(const List& items) {
        QCborArray array;
        for (const auto& item : items)
            array << cbor::encode(item);
        return array;
    }
    static void decode(const QCborValue& stored, List& items) {
        require(stored.isArray());
        const QCborArray array = stored.toArray();
        items = List(array.size());
        for (qsizetype index = 0; index < array.size(); ++index)
            cbor::decode(array[index], items[index]);
    }
};

template <>
struct Codec<QStringList> : ListCodec<QStringList> {};
template <class T>
struct Codec<std::vector<T>> : ListCodec<std::vector<T>> {};

template <class T>
QCborValue encodeNumbers(std::span<const T> numbers) {
    return QByteArray::fromRawData(reinterpret_cast<const char*>(numbers.data()), qsizetype(numbers.size_bytes()));
}

template <Packed T>
struct Codec<std::vector<T>> {
    template <class Item>
    static void forEachNumber(Item& item, const auto& visit) {
        if constexpr (Number<Item>) {
            visit(reinterpret_cast<char*>(&item), sizeof item);
        } else {
            const auto field = [&](const char*, auto& member) { forEachNumber(member, visit); };
            Fields<Item>::list(item, field);
        }
    }
    static QCborValue encode(const std::vector<T>& items) {
        if constexpr (Number<T>)
            return encodeNumbers<T>(items);
        QByteArray bytes;
        for (T item : items)
            forEachNumber(item, [&](const char* data, size_t size) { bytes.append(data, qsizetype(size)); });
        return bytes;
    }
    static void decode(const QCborValue& stored, std::vector<T>& items) {
        size_t itemSize = 0;
        T probe{};
        forEachNumber(probe, [&](const char*, size_t size) { itemSize += size; });
        const QByteArray bytes = stored.toByteArray();
        require(stored.isByteArray() && bytes.size() % itemSize == 0);
        items.resize(bytes.size() / itemSize);
        const char* next = bytes.constData();
        for (T& item : items)
            forEachNumber(item,
                          [&](char* data, size_t size) { std::memcpy(data, std::exchange(next, next + size), size); });
    }
};

template <class T>
struct Codec<std::optional<T>> {
    static QCborValue encode(const std::optional<T>& value) {
        return value ? cbor::encode(*value) : QCborValue(nullptr);
    }
    static void decode(const QCborValue& stored, std::optional<T>& value) {
        if (!stored.isNull())
            cbor::decode(stored, value.emplace());
    }
};

template <class T>
struct Codec<std::shared_ptr<const T>> {
    static QCborValue encode(const std::shared_ptr<const T>& value) {
        return value ? cbor::encode(*value) : QCborValue(nullptr);
    }
    static void decode(const QCborValue& stored, std::shared_ptr<const T>& value) {
        if (stored.isNull())
            return;
        auto decoded = std::make_shared<T>();
        cbor::decode(stored, *decoded);
        value = std::move(decoded);
    }
};

} // namespace coregulon::cbor
