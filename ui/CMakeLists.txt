list_sources(sources)
add_library(drill_ui STATIC ${sources})
compile_by_folder(drill_ui)
set_target_properties(drill_ui PROPERTIES AUTOMOC ON)
target_link_libraries(drill_ui PUBLIC drill_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(drill_ui PRIVATE
  <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QMouseEvent> <QPainter> <QPushButton>
  <functional> <thread> <variant> <tl/expected.hpp>)
