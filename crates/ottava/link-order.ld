SECTIONS { .text.ordered : {
*(.text.main)
} } INSERT BEFORE .text;
