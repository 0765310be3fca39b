#pragma once

#include <QString>

#include <optional>
#include <stop_token>

namespace bd {

/// Asks the operator. Calls come from any thread and block it, until there is an answer or a stop is requested.
class Prompter {
public:
    virtual ~Prompter() = default;

    virtual std::optional<QString> secret(const QString& question, const std::stop_token& stop) = 0;
    virtual bool agrees(const QString& question, const std::stop_token& stop) = 0;
};

class NobodyToAsk : public Prompter {
public:
    std::optional<QString> secret(const QString&, const std::stop_token&) override { return std::nullopt; }
    bool agrees(const QString&, const std::stop_token&) override { return false; }
};

} // namespace bd
