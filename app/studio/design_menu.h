#pragma once

namespace bw {

class Workbench;

/// Adds insight, what-if, intents, suggestions and generation. A change of language makes a new workbench,
/// so whatever this creates must be a child of the workbench.
void installDesignMenu(Workbench& workbench);

} // namespace bw
