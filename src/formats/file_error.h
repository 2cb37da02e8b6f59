// The one error that reading and writing throw.
#pragma once

#include <QString>

#include <exception>

namespace undercroft {

/// The message is translated, is plain text, and names the cause.
class FileError : public std::exception {
public:
    explicit FileError(QString message) : message_(std::move(message)) {}
    const QString& message() const { return message_; }

private:
    QString message_;
};

} // namespace undercroft
