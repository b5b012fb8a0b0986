package manifest

// Phrases returns the ways in which messages name the object, its kind and its namespace, for redact.PublicNames.
func (id ID) Phrases() []string {
	phrases := []string{"kind " + id.Kind}
	if id.Name != "" {
		phrases = append(phrases, id.String(), id.Kind+" "+id.Name, id.Kind+"/"+id.Name)
	}
	if id.Namespace != "" {
		phrases = append(phrases, "Namespace "+id.Namespace, "--namespace "+id.Namespace)
	}
	return phrases
}
