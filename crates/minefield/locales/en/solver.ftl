## Positions that no layout fits

error-impossible-near = This position is impossible: the numbers around cell { $cell } cannot all be met.
error-impossible-total = This position is impossible: no layout that meets the numbers has a mine total of { $mines }.
