package v1alpha1

// Move lets a tenant's dataStoreRef change.
type Move struct {
	// from names the DataStore that has the data now, as status.storage.dataStore does. Once the data has left it,
	// this field has no effect, and may stay.
	// +required
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:XValidation:rule="self.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')",message="must be a DataStore's name: lower-case letters, digits and hyphens, starting with a letter"
	From string `json:"from"`
}

// MoveStatus is how far a move to another DataStore has come.
type MoveStatus struct {
	// from names the DataStore that the tenant leaves.
	// +required
	// +kubebuilder:validation:MaxLength=63
	From string `json:"from"`
	// to names the DataStore that the tenant goes to.
	// +required
	// +kubebuilder:validation:MaxLength=63
	To string `json:"to"`
	// stage is Checking, Fencing, Copying, Comparing, Starting, Erasing and then Complete.
	// +required
	Stage MoveStage `json:"stage"`
	// totalBytes is the size of the keys and values to copy, as measured before the tenant was stopped.
	// +optional
	TotalBytes int64 `json:"totalBytes,omitempty"`
	// doneBytes is how much of that has been copied or, in the stage Comparing, read back.
	// +optional
	DoneBytes int64 `json:"doneBytes,omitempty"`
}

// MoveStage is a stage of a move.
//
// +kubebuilder:validation:MaxLength=32
type MoveStage string

// The stages of a move, in order.
const (
	// MoveChecking sees whether the target can take the tenant, which goes on serving.
	MoveChecking MoveStage = "Checking"
	// MoveFencing stops the tenant's pods, and locks them out of the source.
	MoveFencing MoveStage = "Fencing"
	// MoveCopying writes the data to the target.
	MoveCopying MoveStage = "Copying"
	// MoveComparing reads the copy back. It ends with the switch, after which the move cannot be called off.
	MoveComparing MoveStage = "Comparing"
	// MoveStarting waits for the tenant to be proven on the target.
	MoveStarting MoveStage = "Starting"
	// MoveErasing erases the data in the source.
	MoveErasing MoveStage = "Erasing"
	// MoveComplete is the end.
	MoveComplete MoveStage = "Complete"
)
