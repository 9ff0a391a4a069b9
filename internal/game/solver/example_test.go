package solver_test

import (
	"fmt"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/solver"
)

func ExampleBest() {
	hand := []int{3, 8, 3, 8}
	fmt.Println(solver.Best(hand, 24, 4, expr.AllOperators))
	fmt.Println(solver.Best(hand, 24, 3, expr.AllOperators))
	fmt.Println(solver.Best(hand, 97, 4, expr.AllOperators))
	fmt.Println(solver.Best(hand, 16, 4, expr.PlusMinus))
	// Output:
	// {8/(3-8/3) [8 3 8 3]}
	// {8*3 [8 3]}
	// { []}
	// {8+8+3-3 [8 8 3 3]}
}
