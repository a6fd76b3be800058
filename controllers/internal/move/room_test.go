package move

import "testing"

func TestMovesAtOnceDoNotCountOnTheSameRoom(t *testing.T) {
	var r reservations
	if !r.reserve("a", reservation{"new", 60}, 100) || r.reserve("b", reservation{"new", 60}, 100) ||
		!r.reserve("c", reservation{"other", 60}, 100) {
		t.Errorf("got %v", r.byTenant)
	}
	if r.release("a"); !r.reserve("b", reservation{"new", 60}, 100) {
		t.Error("a move that has ended keeps its room")
	}
}
