package expr_test

import (
	"fmt"

	"digitduel/internal/game/expr"
)

func ExampleJudge() {
	j := expr.Judge("7 − 2 = 6", []int{1, 2, 8, 7}, 6, expr.AllOperators)
	fmt.Println(j.Verdict, j.Used)
	fmt.Println(j.Message)
	// Output:
	// wrong_result [7 2]
	// 7-2 is 5, not 6.
}
