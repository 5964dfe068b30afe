#pragma once

#include "core/data/inputs.h"

class QIODevice;

namespace coregulon {

void writeGmt(const GeneSets& sets, const QString& description, QIODevice& out);

} // namespace coregulon
