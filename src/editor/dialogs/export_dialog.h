// Chooses a format and its settings, with a preview.
#pragma once

#include "document/latest_job.h"
#include "editor/widgets/field_form.h"
#include "formats/files.h"

#include <QDialog>
#include <QLabel>

namespace undercroft {

class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(Level level, QWidget* parent);

    const Format& format() const { return formats_.at(chosen_); }
    const ExportSettings& settings() const { return level_.header().exporting; }
    bool isForPlayers() const;

private:
    /// A field that shows for the formats with these extensions, or for all.
    template <class Value>
    void add(Field field, Value ExportSettings::* member, const QString& extensions);
    void addFrameFields();
    void showPreview();

    Level level_;
    std::vector<Format> formats_;
    int chosen_ = 0;
    FieldForm* form_;
    QLabel* preview_;
    LatestJob<QImage> job_;
};

} // namespace undercroft
