package api

import (
	"net/http"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

var blank = expr.Judgement{Verdict: rules.Skipped, Sentence: reason.BlankExpression("A blank expression is a skip.")}

func checkExpression(c *call) error {
	var request wire.CheckRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	var faults refusal.Faults
	text := checkText(&faults, request.Expression)
	if request.Digits != nil {
		checkHand(&faults, request.Digits)
	}
	checkRange(&faults, "target", request.Target, 1, rules.MaxTarget)
	operators := checkOperators(&faults, request.Operators)
	if faults != nil {
		return faults.Err()
	}
	judged := blank
	if !expr.Blank(text) {
		judged = expr.Judge(text, request.Digits, or(request.Target, 0), operators)
	}
	check := wire.Check{
		Verdict: wire.Verdict(judged.Verdict), Message: judged.Message, Reason: string(judged.Reason), Arguments: judged.Arguments.JSON(),
		Normalized: orNull(judged.Normalized), Value: orNull(judged.Value), Used: list(judged.Used),
	}
	if judged.Verdict == expr.SyntaxError {
		check.ErrorOffset = &judged.ErrorOffset
	}
	return c.reply(http.StatusOK, check)
}

func solve(c *call) error {
	var request wire.SolveRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	var faults refusal.Faults
	checkHand(&faults, request.Digits)
	if request.Target == 0 {
		faults.Add("target", reason.Required("is required, and must be from 1 to %d", rules.MaxTarget))
	} else {
		faults.Range("target", request.Target, 1, rules.MaxTarget)
	}
	checkRange(&faults, "max_digits", request.MaxDigits, 1, rules.MaxHand)
	operators := checkOperators(&faults, request.Operators)
	if faults != nil {
		return faults.Err()
	}
	best := solver.Best(request.Digits, request.Target, or(request.MaxDigits, rules.MaxHand), operators)
	return c.reply(http.StatusOK, showPlay(best))
}

func checkOperators(faults *refusal.Faults, given *wire.Operators) expr.Operators {
	operators := expr.Operators(or(given, wire.OperatorsAll))
	operators.Check(faults, "operators")
	return operators
}

func showPlay(play solver.Play) wire.Solution {
	return wire.Solution{Expression: orNull(play.Expression), Used: list(play.Used)}
}
