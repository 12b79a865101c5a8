#ifndef JUDGE_EXPORT_LAYOUT_H
#define JUDGE_EXPORT_LAYOUT_H

typedef enum export_layout { LAYOUT_PLAIN, LAYOUT_ICPC } export_layout;

#endif
