# RoomPlan's categories in lower case, each with those of the catalogue that it may be. The one whose sizes and supports
# suit the box is taken, and among equals the first. `CATEGORY ATTRIBUTE` is tried before `CATEGORY`. Any other category
# is looked up by its name.

bed: [bed, bunk bed]
chair: [chair, armchair, stool]
chair swivel: [office chair]
chair stool: [stool, bar stool]
sink: [washbasin]
sofa: [sofa, armchair, corner sofa]
sofa lshaped: [corner sofa, sofa]
sofa singleseat: [armchair]
storage: [cabinet, wall cabinet, wardrobe, sideboard, nightstand, counter]
storage shelf: [shelf, bookcase, wall shelf]
stove: [stove, cooktop]
table: [table, side table, coffee table]
table coffee: [coffee table, side table, table]
table dining: [dining table, table]
television: [tv]
washerdryer: [washing machine]
