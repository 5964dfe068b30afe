#pragma once

#include "core/base/job_control.h"
#include "core/data/inputs.h"
#include "core/io/source.h"

namespace coregulon {

/// An OBO file, with is_a and part_of as the links. Refuses one that is cut short or runs in a circle.
Ontology readOntology(const Source& source, JobControl& job);
/// The ids of the terms in an OBO file or any list. A slim may lack its terms' parents.
Slim readSlim(const Source& source, JobControl& job);

/// The first term that is its own ancestor, or −1.
int findCycle(const Ontology& ontology);

} // namespace coregulon
