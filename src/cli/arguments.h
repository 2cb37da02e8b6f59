// The command line of one command.
#pragma once

#include "formats/files.h"

#include <QCommandLineParser>

namespace undercroft {

/// Bad usage. The message is translated.
struct UsageError : FileError {
    using FileError::FileError;
};

/// `--help` was answered, so there is nothing more to do.
struct HelpShown : std::exception {};

enum class ExitStatus : std::uint8_t { Fine = 0, LevelHasErrors = 1, Failed = 2 };

/// A command declares what it takes, calls parse(), and then asks. Mistakes throw UsageError.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)
public:
    Arguments(QString command, const QString& description, QStringList words);

    void takeFile();
    void takeOutput();
    /// An option with no `valueName` is a flag.
    void takeOption(const QString& name, const QString& help, const QString& valueName = {});
    void parse();

    bool has(const QString& option) const { return parser_.isSet(option); }
    QString text(const QString& option) const { return parser_.value(option); }
    std::optional<int> number(const QString& option, int least, int most) const;

    /// Opens the file, and reports what had to be changed.
    Level level() const;
    QString outputPath() const { return text(QStringLiteral("output")); }
    void writeOutput(const Level& level) const;

private:
    QString command_;
    QStringList words_;
    QCommandLineParser parser_;
    int files_ = 0;
    bool needsOutput_ = false;
};

void printOut(const QString& line);
void printError(const QString& line);

} // namespace undercroft
