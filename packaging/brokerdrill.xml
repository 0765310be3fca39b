<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-brokerdrill-run">
    <comment>brokerdrill run</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="brokerdrill"/>
    <glob pattern="*.drill"/>
    <!-- SQLite's application_id -->
    <magic priority="60"><match type="string" offset="68" value="DRLL"/></magic>
  </mime-type>
</mime-info>
