package v1alpha1

// JWTAuthenticator accepts the tokens of one OIDC issuer.
type JWTAuthenticator struct {
	// issuer says whose tokens to accept.
	// +required
	Issuer JWTIssuer `json:"issuer"`
	// claimMappings turns a token's claims into a user.
	// +required
	ClaimMappings ClaimMappings `json:"claimMappings"`
	// claimValidationRules must all hold for a token's claims.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	ClaimValidationRules []ClaimValidationRule `json:"claimValidationRules,omitempty"`
	// userValidationRules must all hold for the resulting user.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	UserValidationRules []UserValidationRule `json:"userValidationRules,omitempty"`
}

// JWTIssuer is an OIDC issuer.
type JWTIssuer struct {
	// url must equal the tokens' iss claim.
	// +required
	// +kubebuilder:validation:MaxLength=2048
	// +kubebuilder:validation:XValidation:rule="self.trim().startsWith('https://')",message="must start with https://"
	URL string `json:"url"`
	// discoveryURL is where the discovery document is, if not under url.
	// +optional
	// +kubebuilder:validation:MaxLength=2048
	DiscoveryURL string `json:"discoveryURL,omitempty"`
	// certificateAuthority is the PEM of the CAs that the issuer's certificate chains to.
	// The default is the image's public roots.
	// +optional
	// +kubebuilder:validation:MaxLength=65536
	CertificateAuthority string `json:"certificateAuthority,omitempty"`
	// audiences must hold one of a token's audiences.
	// +required
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=1024
	Audiences []string `json:"audiences"`
	// audienceMatchPolicy can only be MatchAny, which is the default.
	// +optional
	// +kubebuilder:validation:Enum=MatchAny
	AudienceMatchPolicy string `json:"audienceMatchPolicy,omitempty"`
}

// ClaimMappings turns claims into a user.
type ClaimMappings struct {
	// username gives the user's name.
	// +required
	Username PrefixedClaim `json:"username"`
	// groups gives the user's groups.
	// +optional
	Groups PrefixedClaim `json:"groups,omitzero"`
	// uid gives the user's UID.
	// +optional
	UID Claim `json:"uid,omitzero"`
	// extra gives further attributes of the user.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	Extra []ExtraMapping `json:"extra,omitempty"`
}

// Claim is either a claim or an expression over all claims.
type Claim struct {
	// claim is a claim's name.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Claim string `json:"claim,omitempty"`
	// expression is CEL over claims.
	// +optional
	Expression Expression `json:"expression,omitempty"`
}

// PrefixedClaim is a Claim whose value gets a prefix.
//
// +kubebuilder:validation:XValidation:rule="has(self.claim) == has(self.prefix)",message="claim and prefix go together; write prefix: \"\" for none"
type PrefixedClaim struct {
	// claim is a claim's name.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Claim string `json:"claim,omitempty"`
	// prefix is put before the claim's value, to keep this issuer's names apart from others.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Prefix *string `json:"prefix,omitempty"`
	// expression is CEL over claims, in place of claim and prefix.
	// +optional
	Expression Expression `json:"expression,omitempty"`
}

// ExtraMapping is one further attribute of a user.
type ExtraMapping struct {
	// key is a path under a domain, such as example.com/team.
	// +required
	// +kubebuilder:validation:MaxLength=1024
	Key string `json:"key"`
	// valueExpression is CEL over claims.
	// +required
	ValueExpression Expression `json:"valueExpression"`
}

// ClaimValidationRule is either a claim with its required value, or an expression with its message.
type ClaimValidationRule struct {
	// claim is a claim's name.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Claim string `json:"claim,omitempty"`
	// requiredValue is the value that the claim must have.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	RequiredValue string `json:"requiredValue,omitempty"`
	// expression is CEL over claims, and must be true.
	// +optional
	Expression Expression `json:"expression,omitempty"`
	// message is logged when the expression is false.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Message string `json:"message,omitempty"`
}

// UserValidationRule is a rule about the user that a token maps to.
type UserValidationRule struct {
	// expression is CEL over user, and must be true.
	// +required
	Expression Expression `json:"expression"`
	// message is logged when the expression is false.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Message string `json:"message,omitempty"`
}
