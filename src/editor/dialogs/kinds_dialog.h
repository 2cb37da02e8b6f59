// Defines the level's own kinds of item, retunes the built-in ones, and chooses the library that shares them.
#pragma once

#include "editor/widgets/field_form.h"
#include "editor/widgets/property_table.h"
#include "editor/workspace.h"

#include <QDialog>

namespace Ui {
class KindsDialog;
}

namespace undercroft {

/// OK makes one undo step, and writes the shared kinds to the library.
class KindsDialog : public QDialog {
    Q_OBJECT
public:
    explicit KindsDialog(Workspace& workspace);
    ~KindsDialog() override;
    Q_DISABLE_COPY_MOVE(KindsDialog)

    void accept() override;

private:
    const Kind& kind() const;
    void change(const std::function<void(Kind&)>& edit);
    void addFields();
    void addKind();
    void chooseImage();
    void chooseLibrary();
    void showList();
    void showKind();

    Workspace& workspace_;
    std::unique_ptr<Ui::KindsDialog> ui_;
    Level level_;
    Word chosen_;
    FieldForm* form_;
    PropertyTable* properties_;
};

} // namespace undercroft
