#pragma once

#include "core/project/analyses.h"
#include "core/project/figure.h"
#include "core/validation/evidence_settings.h"

namespace coregulon {

/// A window that the user set aside to compare with others.
struct PinnedWindow {
    QString series;
    Window window;

    bool operator==(const PinnedWindow&) const = default;
};

/// Everything that is saved. It is a value whose large parts are shared, so an undo step is simply an earlier copy.
struct Project {
    Inputs inputs;
    PreparationSettings preparation;
    ModuleSettings moduleSettings;
    NetworkSettings networkSettings;
    EvidenceSettings evidenceSettings;
    int seed = 1;

    /// Follows from the inputs and their preparation, and is rebuilt instead of saved.
    std::shared_ptr<const Dataset> data;
    std::shared_ptr<const ModuleAnalysis> modules;
    std::shared_ptr<const NetworkAnalysis> network;
    bool modulesInputChanged = false;
    bool networkInputChanged = false;
    std::vector<PinnedWindow> pinnedWindows;
    std::vector<Figure> figures;

    [[nodiscard]] bool modulesOutOfDate() const;
    [[nodiscard]] bool networkOutOfDate() const;

    /// The modules, if they were found on today's inputs.
    [[nodiscard]] std::shared_ptr<const ModuleAnalysis> currentModules() const {
        return modulesInputChanged ? nullptr : modules;
    }

    /// Prepares the new inputs, and marks the results that they outdate.
    void setInputs(Inputs newInputs, PreparationSettings newPreparation, JobControl& job);
    /// Takes another project's inputs as they were prepared there, and marks the results that they outdate.
    void takeInputs(const Project& other);
    /// Takes a result that was computed from an earlier copy of this project.
    void takeModules(const Project& earlier);
    void takeNetwork(const Project& earlier);
    void runModules(JobControl& job);
    void runNetwork(JobControl& job);
    /// The network must have been inferred from the present inputs.
    void crossValidateNetwork(Folds folds, JobControl& job);

    /// What was read, guessed, prepared and matched, in sentences.
    [[nodiscard]] QStringList inputReport() const;
};

Parameter seedParameter(int& seed);

} // namespace coregulon
