#pragma once

#include <starwake/ui/menu.hpp>
#include <starwake/ui/prompts.hpp>
#include <starwake/ui/services.hpp>

#include "widgets.hpp"

namespace starwake::ui {

struct PageLayout {
    std::string title;
    Colour trim = theme::accent;
    float width = 520;
    float header_height = 0;  ///< draw_header() gets this much room above the rows.
    float row = Menu::row_height;
    int least_rows = 0;                    ///< This keeps the page still while its rows come and go.
    std::string when_empty, empty_advice;  ///< These are shown when there are no rows.
};

/// A screen that is a title, a menu on a panel, a line of help and a row of prompts.
class PageScreen : public Screen {
public:
    Transition update(const FrameInput& frame) override;
    void draw(const Canvas& window) override;
    bool at_rest() const override { return true; }

protected:
    PageScreen(UiContext& context, PageLayout layout)
        : context_(context), layout_(std::move(layout)), menu_(context), bar_(context) {}

    virtual MenuItems items() = 0;
    virtual std::vector<Prompt> prompts() { return row_prompts(); }
    virtual void draw_header(const Canvas& /*page*/, Rect /*area*/) {}

    /// These prompts say how to work the selected row, and how to go back.
    std::vector<Prompt> row_prompts();
    Prompt back_prompt(std::string label = tr("Back")) { return back_prompt_for(context_, std::move(label)); }
    const Content& catalogue() const { return context_.services.content_service.catalogue(); }
    play::SaveStore& saves() const { return context_.services.saves; }

    UiContext& context_;
    PageLayout layout_;
    Menu menu_;

private:
    PromptBar bar_;
};

using ScreenMaker = ScreenPtr (*)(UiContext&);

/// Returns a row that opens another screen.
MenuItem link_item(std::string label, std::string help, UiContext& context, ScreenMaker make);

struct Question {
    std::string text;
    std::string verb;  ///< This names the row that says yes.
    std::string warning;
};

/// Asks before something that cannot be undone, with Cancel selected. `accept` must pop the page.
ScreenPtr question_page(UiContext& context, Question question, std::function<Transition()> accept);

/// Returns a page whose rows need no state of their own.
ScreenPtr simple_page(UiContext& context, PageLayout layout, std::function<MenuItems()> items);

}  // namespace starwake::ui
