export interface Car {
  readonly model: string;
  readonly color: string;
  readonly plate: string;
}

/** What checkout remembers between orders. */
interface CustomerDetails {
  readonly name: string;
  /** In E.164 form, or as it was typed if that is not yet a number. */
  readonly phone: string;
  readonly car: Car;
}

export const NO_DETAILS: CustomerDetails = {
  name: "",
  phone: "",
  car: { model: "", color: "", plate: "" },
};

export interface Gift {
  /** The recipient's. */
  readonly name: string;
  readonly phone: string;
  readonly message: string;
}
